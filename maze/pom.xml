<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>mode13</groupId>
    <artifactId>mode13-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>mode13-maze</artifactId>
  <description>The maze model, its file formats and the solver</description>

  <dependencies>
    <dependency>
      <groupId>mode13</groupId>
      <artifactId>mode13-emulator</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>mode13</groupId>
      <artifactId>mode13-emulator</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
