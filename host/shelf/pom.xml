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

  <artifactId>cartouche-shelf</artifactId>
  <description>The shelf, the menu and the settings, as games on the kit.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-kit</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-rig</artifactId>
    </dependency>
  </dependencies>
</project>
