package org.ptxsmith.generator.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.ptxsmith.generator.BuiltIn;

class AvailabilityTest {
    private static Map<String, String> minimums(String spelling) {
        Map<String, String> minimums = new LinkedHashMap<>();
        BuiltIn.find(spelling)
                .shapes()
                .getFirst()
                .availability()
                .byTarget()
                .forEach((target, versions) ->
                        minimums.put(target.name(), versions.from().toString()));
        return minimums;
    }

    @Test
    void anArchitectureSpecificFeatureIsOnThatTargetAlone() {
        assertThat(minimums("wgmma.fence.sync.aligned")).isEqualTo(Map.of("sm_90a", "8.0"));
    }

    @Test
    void aFamilyFeatureIsOnLaterMembersAndUnderBothNamesOfARenamedTarget() {
        assertThat(minimums("cvt.rn.satfinite.e2m1x2.f32"))
                .containsAllEntriesOf(Map.of(
                        "sm_100a", "8.6", "sm_100f", "8.8", "sm_103a", "8.8", "sm_101a", "8.6", "sm_110a", "9.0",
                        "sm_121f", "8.8"))
                .doesNotContainKeys("sm_90a", "sm_100", "sm_110", "sm_120");
    }

    @Test
    void theNeedsOfEveryRuleThatHoldsAddUp() {
        assertThat(minimums("ld.global.u32")).containsEntry("sm_10", "1.0");
        assertThat(minimums("ld.relaxed.sys.global.b128"))
                .containsEntry("sm_70", "8.4")
                .doesNotContainKey("sm_62");
        assertThat(minimums("ld.relaxed.cluster.global.b128"))
                .containsEntry("sm_90", "8.3")
                .doesNotContainKey("sm_89");
    }

    @Test
    void aRenamedTargetEndsWhereItsNewNameStarts() {
        Availability everywhere =
                Availability.everywhere(BuiltIn.SPEC.vocabulary().targets());
        Target old = BuiltIn.SPEC.vocabulary().target("sm_101").orElseThrow();

        assertThat(everywhere.allows(old, new IsaVersion(8, 8))).isTrue();
        assertThat(everywhere.allows(old, new IsaVersion(9, 0))).isFalse();
    }
}
