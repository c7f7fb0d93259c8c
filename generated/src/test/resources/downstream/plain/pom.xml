<!-- Java 17, no dependency, and no configuration. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>downstream</groupId>
    <artifactId>all</artifactId>
    <version>1</version>
  </parent>
  <artifactId>plain</artifactId>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.ptxsmith</groupId>
        <artifactId>ptxsmith-maven-plugin</artifactId>
        <version>${ptxsmith.version}</version>
        <executions><execution><goals><goal>generate</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>
