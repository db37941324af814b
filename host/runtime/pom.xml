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

  <artifactId>cartouche-runtime</artifactId>
  <description>The host without a window: catalogue, lifecycle, saves and scripts.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-guest</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.21.4</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The test kit has no launcher to find the themes beside. -->
      <resource>
        <directory>../../themes</directory>
        <targetPath>dev/cartouche/runtime/theme</targetPath>
        <includes>
          <include>cosy.json</include>
          <include>midnight.json</include>
          <include>high-contrast.json</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
