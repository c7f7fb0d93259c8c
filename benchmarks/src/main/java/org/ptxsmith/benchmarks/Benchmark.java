package org.ptxsmith.benchmarks;

import java.util.List;

/** A group of comparisons. It runs in the root of the repository, after {@code mvn package}. */
interface Benchmark {
    List<Ratio> run() throws Exception;
}
