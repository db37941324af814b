<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.cartouche</groupId>
    <artifactId>cartouche-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>cartouche-browser</artifactId>
  <description>Starts real browsers for the acceptance tests and the benchmarks. It is not shipped.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-xvfb</artifactId>
      <version>${cartouche.version}</version>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-remote-driver</artifactId>
      <version>4.53.0</version>
      <exclusions>
        <!-- The part that downloads drivers and reports usage. -->
        <exclusion><groupId>org.seleniumhq.selenium</groupId><artifactId>selenium-manager</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
