package org.ptxsmith.generator.spec;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.IsaSpan;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.model.Words;

/** Reads a {@code needs} entry. */
record NeedsReader(Vocabulary vocabulary) {
    /** What the mapping's {@code needs} allows: everything, if it has none. */
    Availability of(Node.Mapping owner) {
        return of(owner, "needs");
    }

    Availability of(Node.Mapping owner, String key) {
        return owner.find(key).map(this::read).orElseGet(() -> Availability.everywhere(vocabulary.targets()));
    }

    private Availability read(Node needs) {
        return needs.items().stream()
                .map(this::alternative)
                .reduce(Availability::or)
                .orElseThrow(() -> needs.error("needs is empty"));
    }

    private Availability alternative(Node node) {
        Node.Mapping fields = node.mapping("isa", "sm", "targets", "removed");
        IsaVersion from = fields.read("isa", this::version).orElse(IsaVersion.FIRST);
        Node.Mapping removed = fields.section("removed").mapping("isa", "sm", "targets");
        IsaVersion until = fields.has("removed")
                ? removed.require("isa", this::version).orElse(IsaVersion.NEVER)
                : IsaVersion.NEVER;
        Predicate<Target> removedFrom = targets(removed);
        return Availability.of(
                vocabulary.targets(),
                targets(fields),
                target -> new IsaSpan(from, removedFrom.test(target) ? until : IsaVersion.NEVER));
    }

    private Predicate<Target> targets(Node.Mapping fields) {
        if (fields.has("sm") && fields.has("targets")) {
            throw fields.error("give sm or targets, not both; a list of needs allows either");
        }
        if (fields.has("targets")) {
            List<Target> listed = fields.items("targets").stream()
                    .flatMap(name -> fields.errors().attempt(() -> target(name)).stream())
                    .toList();
            return target -> listed.stream().anyMatch(target::hasFeaturesOf);
        }
        Optional<Target> lowest = fields.read("sm", this::target);
        if (lowest.isPresent() && !lowest.get().isBaseline()) {
            throw fields.get("sm")
                    .error("no later target has the features of " + lowest.get() + "; write targets: [" + lowest.get()
                            + "]");
        }
        return target -> lowest.isEmpty() || target.sm() >= lowest.get().sm();
    }

    Target target(Node node) {
        return vocabulary.target(node.text()).orElseThrow(() -> {
            // Of equally near names, the one that starts most alike is the likelier: sm_90 for 91, and not sm_11.
            String name = Syntax.target(node).text();
            String hint = Words.hint(
                    name,
                    vocabulary.targets().stream()
                            .map(Target::name)
                            .sorted(Comparator.comparingInt(
                                    other -> -Arrays.mismatch(name.toCharArray(), other.toCharArray())))
                            .toList());
            return node.error("unknown target " + node.text() + (hint.isEmpty() ? "; a" : hint + " A")
                    + " new one is added under targets, as in isa.yaml");
        });
    }

    private IsaVersion version(Node node) {
        IsaVersion version = VocabularyReader.version(node);
        if (!vocabulary.toolkits().containsKey(version)) {
            throw unknown(version, node);
        }
        return version;
    }

    static SpecException unknown(IsaVersion version, Node at) {
        return at.error("unknown ISA version " + version + "; a new one is added under versions, as in isa.yaml");
    }
}
