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

  <artifactId>granita-language</artifactId>
  <description>What the JDK expects from a virtual machine, and the wiring of the whole.</description>

  <dependencies>
    <dependency>
      <groupId>dev.granita</groupId>
      <artifactId>granita-nodes</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Uses the host's Graal compiler if it has one, so that embedders need only this artifact. -->
    <dependency>
      <groupId>org.graalvm.truffle</groupId>
      <artifactId>truffle-runtime</artifactId>
      <version>${graalvm.version}</version>
      <scope>runtime</scope>
    </dependency>
    <!-- Makes the reactor build the processor first. -->
    <dependency>
      <groupId>dev.granita</groupId>
      <artifactId>granita-processor</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.graalvm.truffle</groupId>
              <artifactId>truffle-dsl-processor</artifactId>
              <version>${graalvm.version}</version>
            </path>
            <path>
              <groupId>dev.granita</groupId>
              <artifactId>granita-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <!-- The tests have no natives, and their empty index would hide the real one. -->
              <proc>none</proc>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
