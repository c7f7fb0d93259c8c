<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>downstream</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>org.ptxsmith</groupId>
      <artifactId>ptxsmith-runtime</artifactId>
      <version>PTXSMITH_VERSION</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.ptxsmith</groupId>
        <artifactId>ptxsmith-maven-plugin</artifactId>
        <version>PTXSMITH_VERSION</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
