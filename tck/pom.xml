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

  <artifactId>granita-tck</artifactId>
  <description>Comparisons with HotSpot, and the tests of the whole.</description>

  <dependencies>
    <dependency>
      <groupId>dev.granita</groupId>
      <artifactId>granita-launcher</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The upgrade path replaces the JDK's empty jdk.graal.compiler module with the real one. -->
          <argLine>
            ${host.options} -XX:+UnlockExperimentalVMOptions -XX:+EnableJVMCI -XX:+UseParallelGC
            "--upgrade-module-path=${org.graalvm.compiler:compiler:jar}${path.separator}${org.graalvm.truffle:truffle-compiler:jar}${path.separator}${org.graalvm.sdk:word:jar}${path.separator}${org.graalvm.sdk:collections:jar}"
          </argLine>
          <environmentVariables>
            <!-- Some tests name files with accents, which a JVM cannot do in the plain C locale. -->
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>locate-compiler</id>
            <goals>
              <goal>properties</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
