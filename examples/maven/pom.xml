<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>own-instruction</artifactId>
  <version>1.0</version>

  <properties>
    <ptxsmith.version>0.1.0-SNAPSHOT</ptxsmith.version>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>25</maven.compiler.release>
  </properties>

  <dependencies>
    <!-- This turns the Java bindings on. ptxsmith-simulator, which runs kernels without a GPU, brings it too. -->
    <dependency>
      <groupId>org.ptxsmith</groupId>
      <artifactId>ptxsmith-runtime</artifactId>
      <version>${ptxsmith.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.ptxsmith</groupId>
        <artifactId>ptxsmith-maven-plugin</artifactId>
        <version>${ptxsmith.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <!-- Leave this out to get every instruction. A few leave javac less to do. -->
          <only>txq.memory_layout, rcp, ld.global.f64, st.global.*</only>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
    </plugins>
  </build>
</project>
