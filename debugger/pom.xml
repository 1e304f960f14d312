<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>mode13</groupId>
    <artifactId>mode13-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>mode13-debugger</artifactId>
  <description>History, breakpoints, expressions, symbols, rings and commands</description>

  <dependencies>
    <dependency>
      <groupId>mode13</groupId>
      <artifactId>mode13-dos-shim</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>mode13</groupId>
      <artifactId>mode13-emulator</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${root}/roms</directory>
        <targetPath>mode13/roms</targetPath>
        <includes>
          <include>snake.com</include>
          <include>slashes.com</include>
          <include>mouse.com</include>
          <include>*.lst</include>
          <include>*.map</include>
        </includes>
      </resource>
      <resource>
        <directory>${root}/demo-src</directory>
        <targetPath>mode13/roms</targetPath>
      </resource>
    </resources>
  </build>
</project>
