package org.ptxsmith.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

/** Lets measurements take turns, so that a slow minute of the machine hits them all. */
final class Turns {
    private Turns() {}

    /** The least result of each, since noise only adds. */
    static double[] least(int rounds, List<Callable<Double>> measurements) throws Exception {
        double[] least = new double[measurements.size()];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < least.length; i++) {
                least[i] = Math.min(least[i], measurements.get(i).call());
            }
        }
        return least;
    }
}
