<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.cartouche</groupId>
    <artifactId>cartouche-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>cartouche-acceptance</artifactId>
  <description>Tests of the built product: launcher, window, screenshots and architecture.</description>

  <properties>
    <!-- This module is built last and alone, so its own tests must fill the processors. -->
    <forkCount>2</forkCount>
    <!-- The longest, WindowIT, must not be left to run by itself at the end. -->
    <failsafe.runOrder>reversealphabetical</failsafe.runOrder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-desktop</artifactId>
      <version>${cartouche.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Only so that it is built first: the tests reach it through the launcher. -->
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-export</artifactId>
      <version>${cartouche.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartridge-knot</artifactId>
      <version>1.1.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartridge-nonogram</artifactId>
      <version>1.1.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartridge-sort</artifactId>
      <version>1.1.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartridge-words</artifactId>
      <version>1.1.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-xvfb</artifactId>
      <version>${cartouche.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-browser</artifactId>
      <version>${cartouche.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.siom79.japicmp</groupId>
      <artifactId>japicmp</artifactId>
      <version>0.26.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>1.5.9</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- A large download, for the one test that builds a cartridge in Kotlin. -->
    <profile>
      <id>soak</id>
      <dependencies>
        <dependency>
          <groupId>org.jetbrains.kotlin</groupId>
          <artifactId>kotlin-compiler-embeddable</artifactId>
          <version>2.1.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
    <!-- The tests unpack the distribution, so a parallel build must finish that first. -->
    <profile>
      <id>after-dist</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>dev.cartouche</groupId>
          <artifactId>cartouche-dist</artifactId>
          <version>${cartouche.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
