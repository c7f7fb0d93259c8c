package org.ptxsmith.generator.emit.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Parallel;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.UsageException;

/** Writes the class {@code Ptx}, and for each instruction its builder classes and its rule table. */
public final class JavaEmitter {
    /** What an instruction adds: files, methods of {@code Ptx} and of the registers' tables, and records of results. */
    private record Part(
            List<OutputFile> files,
            List<MethodSpec> starters,
            List<MethodSpec> registerTables,
            Map<ClassName, List<String>> resultRecords) {}

    private static final String REGISTER_TABLES = "RegisterTables";

    private final Spec spec;
    private final String packageName;

    public JavaEmitter(Spec spec, String packageName) {
        if (!SourceVersion.isName(packageName)) {
            throw new UsageException("\"" + packageName + "\" is not a Java package");
        }
        this.spec = spec;
        this.packageName = packageName;
    }

    public List<OutputFile> emit() {
        List<Instruction> callable = spec.instructions().stream()
                .map(Instruction::forJava)
                .filter(instruction -> !instruction.forms().isEmpty())
                .toList();
        JavaCheck.spaces(callable, spec.vocabulary());
        List<OutputFile> files = new ArrayList<>();
        TypeSpec.Builder ptx = PtxClass.start(ClassName.get(packageName, "Ptx"));
        TypeSpec.Builder registers = Tables.container(REGISTER_TABLES, "How each special register is read.");
        Map<ClassName, List<String>> resultRecords = new TreeMap<>();
        for (Part part : Parallel.map(callable, one -> one.isRegister() ? register(one) : instruction(one))) {
            files.addAll(part.files());
            ptx.addMethods(part.starters());
            registers.addMethods(part.registerTables());
            resultRecords.putAll(part.resultRecords());
        }
        files.add(file(ptx.build()));
        if (spec.instructions().stream().anyMatch(Instruction::isRegister)) {
            files.add(file(registers.build()));
        }
        resultRecords.forEach((name, fields) -> files.add(file(resultRecord(name, fields))));
        return files;
    }

    private OutputFile file(TypeSpec type) {
        return RuntimeTypes.file(packageName, type);
    }

    private Part instruction(Instruction instruction) {
        Map<ClassName, List<String>> resultRecords = new HashMap<>();
        Builders builders = new Builders(instruction, spec.vocabulary(), packageName, resultRecords);
        ClassName table = ClassName.get(packageName, JavaNames.type(instruction.name()) + "Table");
        List<OutputFile> files = new ArrayList<>();
        builders.classes().forEach(type -> files.add(file(type)));
        files.add(file(Tables.holder(table, instruction)));
        return new Part(files, List.of(builders.starter(CodeBlock.of("$T.TABLE", table))), List.of(), resultRecords);
    }

    private Part register(Instruction register) {
        Map<ClassName, List<String>> resultRecords = new HashMap<>();
        EndingMethods endings = new EndingMethods(register, spec.vocabulary(), packageName, null, resultRecords);
        MethodSpec table = Tables.factory(JavaNames.member(register.callName()), register);
        String start = "start($T." + table.name() + "())";
        List<MethodSpec> readers = new ArrayList<>();
        for (Form form : register.forms()) {
            String doc = register.summary() + " Needs " + form.availability().describe() + ".";
            Choice only = Choice.any(form);
            readers.add(endings.finish(
                    MethodSpec.methodBuilder(JavaNames.reader(register, form)).addModifiers(Modifier.PUBLIC),
                    JavaNames.paragraph(JavaNames.javadoc(doc)) + "\n",
                    new Ending(only, only),
                    form.tag().isEmpty() ? start : start + ".tagged(\"" + form.tag() + "\")",
                    ClassName.get(packageName, REGISTER_TABLES)));
        }
        return new Part(List.of(), readers, List.of(table), resultRecords);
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
