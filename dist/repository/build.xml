<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by pom.xml: publishes the staged API and kit, and the test kit as one jar, with sources, Javadoc and checksums. -->
<project default="repository">
  <property name="repository" location="${cartouche.root}/target/repository"/>
  <!-- A jar's dates are local. Ant reads this form as local too, where it would convert an ISO date from UTC. -->
  <property name="fixed.date" value="01/01/2026 12:00 PM"/>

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
        <jar destfile="${stem}-sources.jar" basedir="${sources}" modificationtime="${fixed.date}"/>
        <jar destfile="${stem}-javadoc.jar" basedir="${pages}" modificationtime="${fixed.date}"/>
      </sequential>
    </sequential>
  </macrodef>

  <!-- A project names the release that made it, and must still build when a later one is unpacked in its place. -->
  <macrodef name="redirect">
    <attribute name="artifact"/>
    <attribute name="earlier"/>
    <sequential>
      <copy file="moved.pom" tofile="${repository}/dev/cartouche/@{artifact}/@{earlier}/@{artifact}-@{earlier}.pom">
        <filterset>
          <filter token="artifact" value="@{artifact}"/>
          <filter token="earlier" value="@{earlier}"/>
          <filter token="version" value="${project.version}"/>
        </filterset>
      </copy>
    </sequential>
  </macrodef>

  <target name="repository">
    <document artifact="cartouche-api" module="spi/api"/>
    <document artifact="cartouche-kit" module="spi/kit"/>
    <document artifact="cartouche-testkit" module="host/testkit"/>
    <delete dir="${repository}"/>
    <copy todir="${repository}">
      <fileset dir="${staged}" includes="dev/cartouche/cartouche-api/**,dev/cartouche/cartouche-kit/**,dev/cartouche/cartouche-parent/**,org/junit/**"
               excludes="**/*.xml,**/*.repositories"/>
      <fileset dir="${staged}" includes="**/cartouche-testkit-*-sources.jar,**/cartouche-testkit-*-javadoc.jar"/>
    </copy>

    <property name="testkit" location="${repository}/dev/cartouche/cartouche-testkit/${project.version}/cartouche-testkit-${project.version}"/>
    <copy file="testkit.pom" tofile="${testkit}.pom">
      <filterset>
        <filter token="version" value="${project.version}"/>
      </filterset>
    </copy>
    <jar destfile="${testkit}.jar" modificationtime="${fixed.date}">
      <manifest>
        <attribute name="Automatic-Module-Name" value="dev.cartouche.testkit"/>
      </manifest>
      <zipfileset src="${project.build.directory}/testkit-classes.jar"/>
      <mappedresources>
        <fileset dir="${staged}" includes="**/cartouche-api-${project.version}.jar,**/cartouche-core-*.jar,**/cartouche-guest-*.jar,**/jorbis-*.jar"/>
        <chainedmapper>
          <flattenmapper/>
          <globmapper from="*" to="META-INF/guest-modules/*"/>
        </chainedmapper>
      </mappedresources>
      <zipfileset dir="${cartouche.root}" includes="LICENSE,NOTICE" prefix="META-INF/licenses"/>
      <zipfileset dir="${cartouche.root}/dist/src/licenses" includes="BSD-3-Clause.txt,LGPL-2.0.txt" prefix="META-INF/licenses"/>
    </jar>
    <redirect artifact="cartouche-api" earlier="1.0.0"/>
    <redirect artifact="cartouche-kit" earlier="1.0.0"/>
    <redirect artifact="cartouche-testkit" earlier="1.0.0"/>
    <checksum algorithm="SHA-1" fileext=".sha1">
      <fileset dir="${repository}"/>
    </checksum>
  </target>
</project>
