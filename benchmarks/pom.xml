<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.cartouche</groupId>
    <artifactId>cartouche-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>cartouche-benchmarks</artifactId>
  <description>Benchmarks, each beside a peer or a floor. The build compiles them; benchmarks/run runs them.</description>

  <properties>
    <jmh.version>1.37</jmh.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartridge-sort</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartridge-words</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartridge-nonogram</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartridge-knot</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-desktop</artifactId>
      <version>${cartouche.version}</version>
    </dependency>
    <dependency>
      <groupId>org.pf4j</groupId>
      <artifactId>pf4j</artifactId>
      <version>3.16.1</version>
    </dependency>
    <dependency>
      <groupId>org.apache.felix</groupId>
      <artifactId>org.apache.felix.framework</artifactId>
      <version>7.0.5</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <proc>full</proc>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
