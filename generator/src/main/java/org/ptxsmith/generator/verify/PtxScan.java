package org.ptxsmith.generator.verify;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Spellings;

/** Finds the instructions and special registers in PTX text that a spec lacks. */
public final class PtxScan {
    private static final Pattern NOT_CODE = Pattern.compile(
            "(?s)\"[^\"\\n]*\"|//[^\\n]*|/\\*.*?\\*/|(?m:^[ \\t]*(?:#|\\.(?:version|target|address_size|loc|file)\\b)[^\\n]*)");

    /** A statement starts after a semicolon, a brace of a block or a label; it may have a guard. */
    private static final Pattern STATEMENT = Pattern.compile(
            "\\G(?:[\\s{}]|[\\w$%]++\\s*+:(?!:))*+(?:@\\s*+!?\\s*+[\\w$%]++\\s*+)?+(?:(?<mnemonic>[a-z][\\w.:]*+)(?<operands>[^;]*+);|[^;{]*+(?:(?<==\\s?)\\{[^;]*+)?[;{])");

    private static final Pattern DECLARED = Pattern.compile("\\.reg\\b[^;()]*+");
    private static final Pattern REGISTER = Pattern.compile("%[A-Za-z_][\\w$]*+");

    private PtxScan() {}

    /** Reports each such spelling once, at its first line. */
    public static Report scan(Spec spec, String file, String ptx) {
        String code =
                NOT_CODE.matcher(ptx).replaceAll(skipped -> skipped.group().replaceAll("[^\\n]", " "));
        Set<String> declared = DECLARED.matcher(code)
                .results()
                .flatMap(declaration -> REGISTER.matcher(declaration.group()).results())
                .map(MatchResult::group)
                .collect(toSet());
        Report report = new Report();
        Set<String> seen = new HashSet<>();
        Matcher statement = STATEMENT.matcher(code);
        while (statement.find()) {
            if (statement.group("mnemonic") == null) {
                continue;
            }
            Stream<String> registers = REGISTER.matcher(statement.group("operands"))
                    .results()
                    .map(MatchResult::group)
                    .filter(name -> !declared.contains(name) && !declared.contains(name.replaceFirst("\\d+$", "")));
            for (String spelling : Stream.concat(Stream.of(statement.group("mnemonic")), registers)
                    .filter(seen::add)
                    .toList()) {
                if (Spellings.find(spec, spelling) instanceof Spellings.Unknown unknown) {
                    long line = 1
                            + code.substring(0, statement.start("mnemonic"))
                                    .chars()
                                    .filter(c -> c == '\n')
                                    .count();
                    report.add(file + ":" + line, "the spec lacks " + spelling + " (" + unknown.reason() + ")");
                }
            }
        }
        report.checked("distinct spellings in " + file, seen.size());
        return report;
    }
}
