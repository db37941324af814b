<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by pom.xml, after every module that it takes from. -->
<project default="archive">
  <property name="root" location="${cartouche.root}"/>
  <property name="name" value="cartouche-${project.version}"/>
  <property name="portable" location="${project.build.directory}/${name}"/>
  <property name="desktop" location="${root}/host/desktop"/>

  <macrodef name="unzip-javadoc">
    <attribute name="artifact"/>
    <sequential>
      <unzip dest="${portable}/docs/javadoc/@{artifact}">
        <fileset dir="${portable}/repository" includes="**/cartouche-@{artifact}-*-javadoc.jar"/>
        <patternset excludes="META-INF/**"/>
      </unzip>
    </sequential>
  </macrodef>

  <target name="lay-out">
    <delete dir="${portable}"/>
    <copy todir="${portable}">
      <fileset dir="${root}" includes="cartouche,cartouche.cmd,README.md,LICENSE,NOTICE,docs/**,themes/**"/>
      <fileset dir="${root}/target" includes="repository/**"/>
      <fileset dir="src" includes="licenses/**"/>
    </copy>
    <chmod file="${portable}/cartouche" perm="755"/>
    <copy todir="${portable}/plugins" flatten="true">
      <fileset dir="${root}" includes="cartridge-*/target/cartridge-*.jar"/>
    </copy>
    <copy todir="${portable}/lib/modules">
      <fileset dir="${desktop}/target/lib"/>
      <fileset file="${desktop}/target/cartouche-desktop.jar"/>
    </copy>
    <copy todir="${portable}/lib/export">
      <fileset dir="${root}/host/export/target/lib"/>
    </copy>
    <copy todir="${portable}/lib">
      <fileset dir="${project.build.directory}" includes="natives/**"/>
      <fileset file="${desktop}/src/main/launcher/jvm.options"/>
    </copy>

    <unzip-javadoc artifact="api"/>
    <unzip-javadoc artifact="kit"/>
    <unzip-javadoc artifact="testkit"/>

    <!-- The licences that already travel inside jars, where they can be read without unpacking one. -->
    <unzip src="${portable}/plugins/cartridge-words.jar" dest="${portable}/licenses">
      <patternset includes="META-INF/licenses/*"/>
      <flattenmapper/>
    </unzip>
    <unzip src="${portable}/lib/modules/cartouche-core.jar" dest="${portable}/licenses">
      <patternset includes="**/OFL.txt"/>
      <mergemapper to="Fredoka.txt"/>
    </unzip>
    <unzip src="${portable}/lib/modules/cartouche-core.jar" dest="${portable}/licenses">
      <patternset includes="**/fallback/*.txt"/>
      <flattenmapper/>
    </unzip>
    <unzip src="${portable}/lib/modules/jackson-core.jar" dest="${portable}/licenses">
      <patternset includes="META-INF/*LICENSE,META-INF/NOTICE"/>
      <globmapper from="META-INF/*" to="Jackson-*.txt"/>
    </unzip>
    <unzip src="${portable}/lib/modules/log4j-core.jar" dest="${portable}/licenses">
      <patternset includes="META-INF/NOTICE"/>
      <mergemapper to="Log4j-NOTICE.txt"/>
    </unzip>
  </target>

  <target name="archive" depends="lay-out">
    <delete file="${portable}.zip"/>
    <delete file="${portable}.tar.gz"/>
    <zip destfile="${portable}.zip" encoding="UTF-8">
      <zipfileset dir="${portable}" prefix="${name}" excludes="cartouche"/>
      <zipfileset dir="${portable}" prefix="${name}" includes="cartouche" filemode="755"/>
    </zip>
    <tar destfile="${portable}.tar.gz" compression="gzip" longfile="posix">
      <tarfileset dir="${portable}" prefix="${name}" excludes="cartouche"/>
      <tarfileset dir="${portable}" prefix="${name}" includes="cartouche" filemode="755"/>
    </tar>
  </target>

  <target name="image">
    <delete dir="${project.build.directory}/image"/>
    <java classname="dev.cartouche.dist.ImageMaker" classpath="${project.build.outputDirectory}" fork="true" failonerror="true">
      <arg file="${root}"/>
      <arg file="${portable}"/>
      <arg value="${project.version}"/>
      <arg file="${project.build.directory}/image"/>
    </java>
  </target>
</project>
