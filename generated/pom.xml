<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ptxsmith</groupId>
    <artifactId>ptxsmith-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>ptxsmith-bindings</artifactId>
  <description>A typed Java method for each PTX instruction. This module also generates the headers and the reference.</description>

  <properties>
    <maven.compiler.release>22</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ptxsmith</groupId>
      <artifactId>ptxsmith-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ptxsmith</groupId>
      <artifactId>ptxsmith-generator</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <!-- For NVRTC. -->
      <resource>
        <directory>include</directory>
        <targetPath>org/ptxsmith/include</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.ptxsmith</groupId>
        <artifactId>ptxsmith-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <execution>
            <id>headers</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <!-- The same files as the built-in spec, but only a folder is checked. -->
              <specs>
                <spec>../spec</spec>
              </specs>
              <outputs>cpp</outputs>
              <outputDirectory>${project.basedir}</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>java-and-site</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <outputs>java,site</outputs>
              <packageName>org.ptxsmith.bindings</packageName>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <id>the jar stays under 3 MB</id>
            <phase>verify</phase>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <requireFilesSize>
                  <maxsize>3000000</maxsize>
                  <files>
                    <file>${project.build.directory}/${project.build.finalName}.jar</file>
                  </files>
                </requireFilesSize>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-toolchains-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>--enable-native-access=ALL-UNNAMED</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
