package org.ptxsmith.generator.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelTest {
    private static final List<Integer> ITEMS = IntStream.range(0, 1000).boxed().toList();

    @Test
    void resultsKeepTheOrderOfTheItems() {
        assertThat(Parallel.map(ITEMS, item -> -item))
                .isEqualTo(ITEMS.stream().map(item -> -item).toList());
    }

    @Test
    void theFailureOfTheEarliestItemIsThrownAsItIs() {
        RuntimeException earliest = new IllegalStateException();

        assertThatThrownBy(() -> Parallel.map(ITEMS, item -> {
                    if (item >= 100) {
                        throw item == 100 ? earliest : new IllegalArgumentException();
                    }
                    return item;
                }))
                .isSameAs(earliest);
    }
}
