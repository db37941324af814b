<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.cartouche</groupId>
    <artifactId>cartouche-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>cartouche-repository</artifactId>
  <packaging>pom</packaging>
  <description>Lays out target/repository, from which a cartridge's own project gets the API, kit and test kit.</description>

  <properties>
    <staged>${project.build.directory}/staged</staged>
    <jackson.junit.version>5.14.1</jackson.junit.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-kit</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cartouche</groupId>
      <artifactId>cartouche-testkit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>stage-dependencies</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>compile</includeScope>
              <useRepositoryLayout>true</useRepositoryLayout>
              <copyPom>true</copyPom>
              <addParentPoms>true</addParentPoms>
              <outputDirectory>${staged}</outputDirectory>
            </configuration>
          </execution>
          <!-- Our parent pom and Jackson's import these, so Maven cannot read either without them. -->
          <execution>
            <id>stage-imports</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.junit</groupId>
                  <artifactId>junit-bom</artifactId>
                  <version>${junit.version}</version>
                  <type>pom</type>
                  <outputDirectory>${staged}/org/junit/junit-bom/${junit.version}</outputDirectory>
                </artifactItem>
                <artifactItem>
                  <groupId>org.junit</groupId>
                  <artifactId>junit-bom</artifactId>
                  <version>${jackson.junit.version}</version>
                  <type>pom</type>
                  <outputDirectory>${staged}/org/junit/junit-bom/${jackson.junit.version}</outputDirectory>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="build.xml" inheritRefs="true"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
