package org.ptxsmith.generator.emit.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.UsageException;

/** Writes the class {@code Ptx}, and for each instruction its builder classes and its rule table. */
public final class JavaEmitter {
    private final Spec spec;
    private final String packageName;
    private final List<TypeSpec> types = new ArrayList<>();
    private final Map<ClassName, List<String>> resultRecords = new TreeMap<>();

    public JavaEmitter(Spec spec, String packageName) {
        if (!SourceVersion.isName(packageName)) {
            throw new UsageException("\"" + packageName + "\" is not a Java package");
        }
        this.spec = spec;
        this.packageName = packageName;
    }

    /** The folder that the sources are in. */
    public String folder() {
        return RuntimeTypes.folder(packageName);
    }

    public List<OutputFile> emit() {
        ClassName registerTables = ClassName.get(packageName, "RegisterTables");
        TypeSpec.Builder registers = TypeSpec.classBuilder(registerTables)
                .addJavadoc("How each special register is read.\n")
                .addModifiers(Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        TypeSpec.Builder ptx = PtxClass.start(ClassName.get(packageName, "Ptx"));
        for (Instruction whole : spec.instructions()) {
            Instruction instruction = whole.forJava();
            if (instruction.forms().isEmpty()) {
                continue;
            }
            if (instruction.isRegister()) {
                MethodSpec table = Tables.factory(JavaNames.member(instruction.callName()), instruction);
                registers.addMethod(table);
                CodeBlock chain = CodeBlock.of("start($T.$N())", registerTables, table);
                instruction.forms().forEach(form -> ptx.addMethod(reader(instruction, form, chain)));
            } else {
                ClassName table = ClassName.get(packageName, JavaNames.type(instruction.name()) + "Table");
                Builders builders = new Builders(instruction, spec.vocabulary(), packageName, resultRecords);
                ptx.addMethod(builders.starter(CodeBlock.of("$T.TABLE", table)));
                types.addAll(builders.classes());
                types.add(Tables.holder(table, instruction).build());
            }
        }
        types.add(ptx.build());
        if (spec.instructions().stream().anyMatch(Instruction::isRegister)) {
            types.add(registers.build());
        }
        resultRecords.forEach((name, fields) -> types.add(resultRecord(name, fields)));
        return types.stream().map(type -> RuntimeTypes.file(packageName, type)).toList();
    }

    private MethodSpec reader(Instruction register, Form form, CodeBlock start) {
        CodeBlock chain = form.tag().isEmpty() ? start : CodeBlock.of("$L.tagged($S)", start, form.tag());
        MethodSpec.Builder method = MethodSpec.methodBuilder(JavaNames.reader(register, form))
                .addJavadoc(JavaNames.paragraph(JavaNames.javadoc(
                        register.summary() + " Needs " + form.availability().describe() + ".")))
                .addJavadoc("\n")
                .addModifiers(Modifier.PUBLIC);
        Choice only = Choice.any(form);
        return new EndingMethods(register, spec.vocabulary(), packageName, null, resultRecords)
                .finish(method, new Ending(only, only), chain)
                .build();
    }

    private static TypeSpec resultRecord(ClassName name, List<String> fields) {
        TypeSpec.Builder record = TypeSpec.recordBuilder(name)
                .addJavadoc("The results of an instruction, under their operands' names.\n")
                .addModifiers(Modifier.PUBLIC);
        MethodSpec.Builder components = MethodSpec.constructorBuilder();
        for (int i = 0; i < fields.size(); i++) {
            TypeVariableName type = TypeVariableName.get("T" + i);
            record.addTypeVariable(type);
            components.addParameter(type, fields.get(i));
        }
        return record.recordConstructor(components.build()).build();
    }
}
