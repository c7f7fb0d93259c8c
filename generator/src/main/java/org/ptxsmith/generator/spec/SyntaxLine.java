package org.ptxsmith.generator.spec;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A parsed syntax line.
 *
 * @param groups the words after the instruction's name; the words of one pair of braces are one group
 * @param parts the operand list
 */
record SyntaxLine(List<Group> groups, List<Part> parts) {
    record Group(List<String> words, boolean optional) {}

    enum Kind {
        TEXT,
        OPERAND,
        /** The {@code !} or {@code -} that may stand before the next operand. */
        SIGN,
        /** An optional word after an operand. If that operand has selectors, it stands for them. */
        SUFFIX,
        /** A selector that must be there. */
        SELECTOR
    }

    /** Its {@code option} names the braces that it is in, by their first operand or suffix; it is empty outside. */
    record Part(Kind kind, String text, String option) {}

    private static final String DOTTED = "\\." + Syntax.WORD;
    private static final Pattern GROUP = Pattern.compile("\\{((?:" + DOTTED + ")++)}|(" + DOTTED + ")");
    private static final String NAME = Syntax.IDENTIFIER.pattern();
    private static final Pattern TOKEN = Pattern.compile("\\{\\.(?<suffix>" + Syntax.WORD + ")}"
            + "|\\{(?<optional>[,|](?:[^{}]|\\{[^{}]*+})*+)}"
            + "|\\{(?<sign>[!-])}(?=[A-Za-z])|(?<name>" + NAME + ")(?<selector>\\." + NAME + ")?"
            + "|(?<text>[\\[\\]{},|_])");
    private static final Pattern NEEDLESS_SPACE = Pattern.compile("(?<!\\w) | (?!\\w)");
    private static final Pattern FOLD = Pattern.compile("x[,|]x|\\[x]|\\{x}");

    /** The line as the outputs quote it: with one space after each comma, and no semicolon. */
    static String tidy(String line) {
        String bare = line.endsWith(";") ? line.substring(0, line.length() - 1) : line;
        return bare.replace(" ,", ",").replace(", ", ",").replace(",", ", ").strip();
    }

    static SyntaxLine parse(Node syntax, String instruction) {
        String[] halves = tidy(syntax.text()).split(" ", 2);
        String rest = halves[0].substring(Math.min(instruction.length(), halves[0].length()));
        if (!halves[0].startsWith(instruction) || !(rest.isEmpty() || rest.startsWith(".") || rest.startsWith("{"))) {
            throw syntax.error("the syntax must start with the instruction's name, " + instruction);
        }
        List<Group> groups = new ArrayList<>();
        Matcher group = GROUP.matcher(rest);
        for (int at = 0; at < rest.length(); at = group.end()) {
            if (!group.region(at, rest.length()).lookingAt()) {
                throw syntax.error("expected .word or {.word} at \"" + rest.substring(at) + "\"");
            }
            boolean optional = group.group(1) != null;
            groups.add(
                    new Group(List.of(group.group(optional ? 1 : 2).substring(1).split("\\.", -1)), optional));
        }
        List<Part> parts = halves.length == 1 ? List.of() : parts(syntax, halves[1], "");
        checkPunctuation(syntax, parts);
        return new SyntaxLine(groups, parts);
    }

    private static List<Part> parts(Node syntax, String operands, String option) {
        String list = NEEDLESS_SPACE.matcher(operands).replaceAll("");
        List<Part> parts = new ArrayList<>();
        Matcher token = TOKEN.matcher(list);
        for (int at = 0; at < list.length(); at = token.end()) {
            if (!token.region(at, list.length()).lookingAt()) {
                throw syntax.error(
                        "cannot read the operands at \"" + list.substring(at).strip() + "\"");
            }
            if (token.group("suffix") != null) {
                parts.add(new Part(Kind.SUFFIX, "." + token.group("suffix"), token.group("suffix")));
            } else if (token.group("optional") != null) {
                Matcher first = Syntax.IDENTIFIER.matcher(token.group("optional"));
                if (!first.find()) {
                    throw syntax.error("no operand in \"" + token.group() + "\"");
                }
                parts.addAll(parts(syntax, token.group("optional"), first.group()));
            } else if (token.group("name") != null) {
                parts.add(new Part(Kind.OPERAND, token.group("name"), option));
                if (token.group("selector") != null) {
                    parts.add(new Part(Kind.SELECTOR, token.group("selector"), option));
                }
            } else if (token.group("sign") != null) {
                parts.add(new Part(Kind.SIGN, token.group("sign"), option));
            } else {
                parts.add(new Part(Kind.TEXT, token.group().replace(",", ", "), option));
            }
        }
        return parts;
    }

    /** Folds the list, with x for each operand, until one x is left. */
    private static void checkPunctuation(Node syntax, List<Part> parts) {
        String outline = parts.stream()
                .filter(part -> part.kind() == Kind.TEXT || part.kind() == Kind.OPERAND)
                .map(part -> part.kind() == Kind.TEXT ? part.text().strip().replace('_', 'x') : "x")
                .collect(joining());
        for (String before = ""; !before.equals(outline); ) {
            before = outline;
            outline = FOLD.matcher(outline).replaceAll("x");
        }
        if (!outline.isEmpty() && !outline.equals("x")) {
            throw syntax.error("the operands lack a comma, a name or a closing bracket");
        }
    }

    /** The part at an index, if there is one of that kind. */
    Optional<Part> at(int index, Kind kind) {
        return index < 0 || index >= parts.size()
                ? Optional.empty()
                : Optional.of(parts.get(index)).filter(part -> part.kind() == kind);
    }

    boolean names(String word) {
        return groups.stream().anyMatch(group -> group.words().contains(word));
    }

    boolean namesOperand(String name) {
        return parts.stream().anyMatch(part -> part.text().equals(name));
    }

    boolean requires(String word) {
        for (Group group : groups) {
            if (!group.optional() && group.words().size() == 1 && group.words().contains(word)) {
                return true;
            }
        }
        return false;
    }
}
