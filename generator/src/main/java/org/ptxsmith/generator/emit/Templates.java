package org.ptxsmith.generator.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import freemarker.cache.ClassTemplateLoader;
import freemarker.cache.MultiTemplateLoader;
import freemarker.cache.StringTemplateLoader;
import freemarker.cache.TemplateLoader;
import freemarker.core.ParseException;
import freemarker.core.TemplateClassResolver;
import freemarker.template.Configuration;
import freemarker.template.DefaultObjectWrapperBuilder;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import freemarker.template.Version;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.spec.SpecFile;

/**
 * The FreeMarker templates. Those ending in {@code .ftlh} escape their values for HTML. None can make an object, load a
 * class or open a file. Several threads may render at once.
 */
public final class Templates {
    private static final String BUILT_IN = "/org/ptxsmith/templates";

    private final List<SpecFile> own;
    private final Map<String, String> shownAs = new HashMap<>();
    private final Map<String, Object> shared = new HashMap<>(Map.of("banner", OutputFile.BANNER));
    private @Nullable Configuration started;

    /** The built-in templates. */
    public Templates() {
        this(List.of(), Map.of());
    }

    /** One of the user's files replaces the built-in template with the same path. All see the shared values. */
    public Templates(List<SpecFile> own, Map<String, ?> values) {
        this.own = own;
        shared.putAll(values);
        own.forEach(file -> shownAs.put(file.path(), file.name()));
    }

    /** FreeMarker takes long to start, so that is left until other outputs are under way. */
    private synchronized Configuration configuration() {
        if (started == null) {
            started = configure(own);
        }
        return started;
    }

    private static Configuration configure(List<SpecFile> own) {
        Version version = Configuration.VERSION_2_3_34;
        Configuration configuration = new Configuration(version);
        StringTemplateLoader texts = new StringTemplateLoader();
        own.forEach(file -> texts.putTemplate(file.path(), file.text()));
        TemplateLoader[] loaders = {texts, new ClassTemplateLoader(Templates.class, BUILT_IN)};
        configuration.setTemplateLoader(new MultiTemplateLoader(loaders));
        configuration.setTemplateUpdateDelayMilliseconds(Long.MAX_VALUE);
        configuration.setDefaultEncoding(UTF_8.name());
        configuration.setLocale(Locale.ROOT);
        configuration.setLocalizedLookup(false);
        configuration.setNumberFormat("c");
        configuration.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
        configuration.setLogTemplateExceptions(false);
        configuration.setAttemptExceptionReporter((_, _) -> {});
        configuration.setWrapUncheckedExceptions(true);
        configuration.setShowErrorTips(false);

        configuration.setNewBuiltinClassResolver(TemplateClassResolver.ALLOWS_NOTHING_RESOLVER);
        DefaultObjectWrapperBuilder wrapper = new DefaultObjectWrapperBuilder(version);
        wrapper.setMemberAccessPolicy(ModelOnly.POLICY);
        configuration.setObjectWrapper(wrapper.build());
        return configuration;
    }

    static boolean isBuiltIn(String name) {
        return Templates.class.getResource(BUILT_IN + "/" + name) != null;
    }

    /** Every template also sees {@code banner}. */
    public String render(String name, Map<String, ?> values) {
        Map<String, Object> model = new HashMap<>(shared);
        model.putAll(values);
        StringWriter text = new StringWriter();
        try {
            configuration().getTemplate(name).process(model, text);
        } catch (ParseException error) {
            throw failure(
                    Objects.requireNonNullElse(error.getTemplateName(), name),
                    error.getLineNumber(),
                    error.getColumnNumber(),
                    error.getEditorMessage());
        } catch (TemplateException error) {
            throw failure(
                    Objects.requireNonNullElse(error.getTemplateSourceName(), name),
                    error.getLineNumber(),
                    error.getColumnNumber(),
                    error.getMessageWithoutStackTop());
        } catch (IOException error) {
            throw failure(name, 1, 1, String.valueOf(error.getMessage()));
        } catch (StackOverflowError _) {
            throw failure(name, 1, 1, "a macro, a function or an include calls itself without end");
        }
        return text.toString();
    }

    private OutputException failure(String name, @Nullable Integer line, @Nullable Integer column, String cause) {
        return new OutputException(shownAs.getOrDefault(name, "templates/" + name) + ":"
                + Objects.requireNonNullElse(line, 1) + ":" + Objects.requireNonNullElse(column, 1) + ": "
                + cause.strip().replaceAll("\\s+", " "));
    }
}
