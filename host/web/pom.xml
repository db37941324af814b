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

  <artifactId>cartouche-web</artifactId>
  <description>The core's ports in a browser: the page, and the game's worker. TeaVM compiles it to Wasm.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-shelf</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-render</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ngengine</groupId>
      <artifactId>stb-image</artifactId>
      <version>2.30.5</version>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-guest</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
