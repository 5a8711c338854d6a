<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.granita</groupId>
    <artifactId>granita</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>granita-launcher</artifactId>
  <description>The command line of java, and the distribution.</description>

  <properties>
    <distribution>${project.build.directory}/granita</distribution>
    <archive.skip>false</archive.skip>
    <maven.build.timestamp.format>yyyy-MM-dd'T'HH:mm:ss.SSSX</maven.build.timestamp.format>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.graalvm.polyglot</groupId>
      <artifactId>polyglot</artifactId>
      <version>${graalvm.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.granita</groupId>
      <artifactId>granita-language</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.graalvm.truffle</groupId>
      <artifactId>truffle-api</artifactId>
      <version>${graalvm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.graalvm.truffle</groupId>
      <artifactId>truffle-runtime</artifactId>
      <version>${graalvm.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.graalvm.compiler</groupId>
      <artifactId>compiler</artifactId>
      <version>${graalvm.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <!-- Not dependencies: the launcher loads these only when an option asks for a tool. -->
          <execution>
            <id>tools</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${distribution}/lib/tools</outputDirectory>
              <stripVersion>true</stripVersion>
              <overWriteIfNewer>true</overWriteIfNewer>
              <artifactItems>
                <artifactItem>
                  <groupId>org.graalvm.tools</groupId>
                  <artifactId>profiler-tool</artifactId>
                  <version>${graalvm.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.graalvm.tools</groupId>
                  <artifactId>chromeinspector-tool</artifactId>
                  <version>${graalvm.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.graalvm.tools</groupId>
                  <artifactId>dap-tool</artifactId>
                  <version>${graalvm.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.graalvm.tools</groupId>
                  <artifactId>coverage-tool</artifactId>
                  <version>${older.tools.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.graalvm.tools</groupId>
                  <artifactId>insight-tool</artifactId>
                  <version>${older.tools.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.graalvm.shadowed</groupId>
                  <artifactId>json</artifactId>
                  <version>${graalvm.version}</version>
                </artifactItem>
                <!-- Insight scripts are in JavaScript. -->
                <artifactItem>
                  <groupId>org.graalvm.js</groupId>
                  <artifactId>js-language</artifactId>
                  <version>${graalvm.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.graalvm.regex</groupId>
                  <artifactId>regex</artifactId>
                  <version>${graalvm.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.graalvm.shadowed</groupId>
                  <artifactId>icu4j</artifactId>
                  <version>${graalvm.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.graalvm.shadowed</groupId>
                  <artifactId>xz</artifactId>
                  <version>${graalvm.version}</version>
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
            <id>distribution</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- Delete rather than overwrite: a running Granita has these files open. -->
                <delete quiet="true">
                  <file file="${distribution}.stamp"/>
                  <fileset dir="${distribution}" includes="bin/* lib/*"/>
                </delete>
                <!-- Files keep their times, so that the host's AOT cache outlives a build that changes nothing. -->
                <copy todir="${distribution}" preservelastmodified="true">
                  <fileset dir="src/main/dist"/>
                </copy>
                <copy todir="${distribution}/lib" preservelastmodified="true">
                  <path refid="maven.runtime.classpath"/>
                  <file file="${project.build.directory}/${project.build.finalName}.jar"/>
                  <chainedmapper>
                    <flattenmapper/>
                    <regexpmapper from="^(.*?)-\d.*\.jar$" to="\1.jar"/>
                  </chainedmapper>
                </copy>
                <chmod file="${distribution}/bin/granita" perm="755"/>
                <!-- bin/granita rebuilds when a source is newer than this. -->
                <touch file="${distribution}.stamp" datetime="${maven.build.timestamp}"
                       pattern="${maven.build.timestamp.format}"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>archive</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <skip>${archive.skip}</skip>
              <target>
                <!-- Not lib/host, which fits only this machine's JDK and this folder. -->
                <tar destfile="${distribution}-${project.version}.tar.gz" compression="gzip">
                  <tarfileset dir="${distribution}" prefix="granita-${project.version}" includes="bin/*" filemode="755"/>
                  <tarfileset dir="${distribution}" prefix="granita-${project.version}" includes="lib/*.* lib/tools/*"/>
                </tar>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
