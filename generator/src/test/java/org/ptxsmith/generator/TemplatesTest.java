package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ptxsmith.generator.emit.FormText;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.emit.TemplateModel;

/** Users' templates. */
class TemplatesTest {
    @TempDir
    Path spec;

    @TempDir
    Path templates;

    @TempDir
    Path out;

    @BeforeEach
    void writeASmallSpec() throws IOException {
        Files.copy(
                Path.of("../spec/integer/bfind.yaml"), Folders.vocabulary(spec).resolve("bfind.yaml"));
    }

    private Cli generate() {
        return Cli.run("generate", "--spec", spec, "--templates", templates, "--out", out, "--outputs", "cpp");
    }

    private void template(String path, String text) {
        Folders.write(templates.resolve(path), text);
    }

    @Test
    void theExampleListsTheKeywords() throws IOException {
        Cli.ok(
                "generate",
                "--out",
                out,
                "--templates",
                "../examples/templates",
                "--outputs",
                "cpp",
                "--only",
                "ld,shfl.sync,%laneid");

        assertThat(Files.readString(out.resolve("highlight/ptx-keywords.js")))
                .containsPattern("instructions: \\[\\s*\"ld\", \"shfl\",\\s*]")
                .containsPattern("types: [^]]*\"\\.u32\"")
                .containsPattern("stateSpaces: [^]]*\"\\.shared::cluster\"")
                .containsPattern("modifiers: [^]]*\"\\.acquire\"[^]]*\"\\.sync\"")
                .containsPattern("specialRegisters: \\[\\s*\"%laneid\",\\s*]")
                .containsPattern("targets: [^]]*\"sm_90a\"");
    }

    @Test
    void oneReplacesOursAndAnotherAddsAFile() throws IOException {
        template("cpp/ptx.cuh.ftl", "\uFEFF// ${namespace}: ${opcodes?join(',')} of ${ptx.instructions?size}\r\n");
        template(
                "lib/_macros.ftl",
                "<#macro slot it>${it.name}${it.optional?then('?', '')}=${it.words?join('|')} </#macro>");
        template("forms.txt.ftl", """
                <#import "lib/_macros.ftl" as m>
                <#assign form = ptx.instructions[0].forms[0]>
                ${form.syntax}; ${form.effect}; ${form.targets[0]}; ${form.operands[0].use}; <#list form.slots as s><@m.slot s/></#list>""");
        template("page.ftlh", "${'<b>'}");

        assertThat(generate().err()).isEmpty();

        assertThat(Folders.read(out))
                .containsEntry("include/ptxsmith/ptx.cuh", "// " + OutputFile.BANNER + "\n// ptxsmith: bfind of 1\n")
                .containsEntry(
                        "forms.txt",
                        "# " + OutputFile.BANNER
                                + "\nbfind{.shiftamt}.type d, a; pure; sm_20; out; shiftamt?=shiftamt type=u32|s32|u64|s64 ")
                .containsEntry("page.html", "<!-- " + OutputFile.BANNER + " -->\n&lt;b&gt;");
        assertThat(out.resolve("lib")).doesNotExist();
    }

    @Test
    void theFileOfARemovedTemplateGoesToo() throws IOException {
        generate();
        Map<String, String> before = Folders.read(out);
        template("deep/down/a.txt.ftl", "a");
        generate();
        assertThat(out.resolve("deep/down/a.txt")).exists();

        Files.delete(templates.resolve("deep/down/a.txt.ftl"));
        generate();

        assertThat(Folders.read(out)).isEqualTo(before);
        assertThat(out.resolve("deep")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            z.txt.ftl => ${'freemarker.template.utility.Execute'?new()('echo')} => z.txt.ftl:1:1: Instantiating
            z.txt.ftl => ${'freemarker.template.utility.ObjectConstructor'?new()} => is not allowed
            z.txt.ftl => <#assign t = "$" + "{'freemarker.template.SimpleScalar'?new('a')}"><@t?interpret/> => is not allowed
            z.txt.ftl => ${ptx.class.name} => null or missing: ==> ptx.class
            z.txt.ftl => ${ptx.getClass()} => null or missing: ==> ptx.getClass
            z.txt.ftl => ${ptx.of} => null or missing: ==> ptx.of
            z.txt.ftl => ${.locale_object.class} => null or missing
            z.txt.ftl => ${ptx.opcodes?api.getClass()} => api_builtin_enabled
            z.txt.ftl => <#include "../pom.xml" parse=false> => Template not found
            z.txt.ftl => <#list> => z.txt.ftl:1:2:
            z.txt.ftl => <#macro m><@m/></#macro><@m/> => calls itself without end
            cpp/ptx.cuh.ftl => ${opcode} => ptx.cuh.ftl:1:3: The following has evaluated to null or missing
            cpp/ptxx.cuh.ftl => x => no built-in template has this path
            z.json.ftl => {} => must write ${banner}
            include/ptxsmith/bfind.cuh.ftl => x => two outputs would both be
            """)
    void aFailingTemplateIsNamedAndLeavesTheOldOutput(String path, String text, String message) throws IOException {
        generate();
        Map<String, String> before = Folders.read(out);
        template("cpp/detail/traits.cuh.ftl", "// changed");
        template(path, text);

        Cli result = generate();

        assertThat(result.err()).hasLineCount(1).contains(message);
        assertThat(result.exit()).isEqualTo(1);
        assertThat(Folders.read(out)).isEqualTo(before);
    }

    @Test
    void theDocsDescribeEachFieldOfTheModel() throws IOException {
        assertThat(Files.readString(Path.of("../docs/templates.md")))
                .contains(Stream.concat(
                                Stream.of(TemplateModel.class, FormText.OperandText.class),
                                Stream.of(TemplateModel.class.getClasses()))
                        .flatMap(type -> Stream.of(type.getRecordComponents()))
                        .map(RecordComponent::getName)
                        .map(name -> "`" + name + "`")
                        .toList());
    }
}
