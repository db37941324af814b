<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by pom.xml: adds sources, Javadoc and checksums to the staged jars and poms. -->
<project default="repository">
  <property name="repository" location="${cartouche.root}/target/repository"/>

  <macrodef name="document">
    <attribute name="artifact"/>
    <attribute name="module"/>
    <sequential>
      <local name="stem"/>
      <local name="sources"/>
      <local name="pages"/>
      <local name="current"/>
      <property name="stem" location="${staged}/dev/cartouche/@{artifact}/${project.version}/@{artifact}-${project.version}"/>
      <property name="sources" location="${cartouche.root}/@{module}/src/main/java"/>
      <property name="pages" location="${project.build.directory}/javadoc/@{artifact}"/>
      <uptodate property="current" targetfile="${stem}-javadoc.jar">
        <srcfiles dir="${sources}"/>
      </uptodate>
      <sequential xmlns:unless="ant:unless" unless:set="current">
        <delete dir="${pages}"/>
        <javadoc destdir="${pages}" classpathref="maven.compile.classpath" doctitle="@{artifact} ${project.version}"
                 encoding="UTF-8" docencoding="UTF-8" locale="en" access="protected" useexternalfile="true" failonerror="true"
                 additionalparam="-quiet -notimestamp -Xdoclint:none -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC">
          <fileset dir="${sources}" excludes="module-info.java"/>
        </javadoc>
        <jar destfile="${stem}-sources.jar" basedir="${sources}"/>
        <jar destfile="${stem}-javadoc.jar" basedir="${pages}"/>
      </sequential>
    </sequential>
  </macrodef>

  <target name="repository">
    <document artifact="cartouche-api" module="spi/api"/>
    <document artifact="cartouche-kit" module="spi/kit"/>
    <document artifact="cartouche-testkit" module="host/testkit"/>
    <delete dir="${repository}"/>
    <copy todir="${repository}">
      <!-- Staging also takes the parent pom of a library that only our own tests use. -->
      <fileset dir="${staged}" includes="**/*.jar,**/*.pom" excludes="net/bytebuddy/**"/>
    </copy>
    <checksum algorithm="SHA-1" fileext=".sha1">
      <fileset dir="${repository}"/>
    </checksum>
  </target>
</project>
