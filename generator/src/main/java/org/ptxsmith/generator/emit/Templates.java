package org.ptxsmith.generator.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import freemarker.cache.ClassTemplateLoader;
import freemarker.cache.FileTemplateLoader;
import freemarker.cache.MultiTemplateLoader;
import freemarker.cache.TemplateLoader;
import freemarker.core.TemplateClassResolver;
import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The FreeMarker templates. Those ending in {@code .ftlh} escape their values for HTML. */
public final class Templates {
    private final Configuration configuration = new Configuration(Configuration.VERSION_2_3_34);

    /** The built-in templates. */
    public Templates() {
        configuration.setTemplateLoader(new ClassTemplateLoader(Templates.class, "/org/ptxsmith/templates"));
        configuration.setDefaultEncoding(UTF_8.name());
        configuration.setLocale(Locale.ROOT);
        configuration.setLocalizedLookup(false);
        configuration.setNumberFormat("c");
        configuration.setNewBuiltinClassResolver(TemplateClassResolver.ALLOWS_NOTHING_RESOLVER);
        configuration.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
        configuration.setLogTemplateExceptions(false);
    }

    /** A template in the folder replaces the built-in one with the same path. */
    public Templates(Path overrides) throws IOException {
        this();
        TemplateLoader[] loaders = {new FileTemplateLoader(overrides.toFile()), configuration.getTemplateLoader()};
        configuration.setTemplateLoader(new MultiTemplateLoader(loaders));
    }

    /** Every template also sees {@code banner}. */
    public String render(String name, Map<String, ?> values) {
        Map<String, Object> model = new HashMap<>(values);
        model.put("banner", OutputFile.BANNER);
        StringWriter text = new StringWriter();
        try {
            configuration.getTemplate(name).process(model, text);
        } catch (IOException | TemplateException error) {
            throw new OutputException("the template " + name + " failed: " + error.getMessage(), error);
        }
        return text.toString();
    }
}
