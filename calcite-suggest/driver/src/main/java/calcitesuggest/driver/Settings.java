package calcitesuggest.driver;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/**
 * What a connection is given in its URL or properties.
 *
 * @param data from {@code data}, {@code data.2}, {@code data.3} ...: files and folders
 * @param databases from each {@code jdbc.NAME}: the JDBC URL of the schema of that name
 * @param drivers from {@value #DRIVER}, numbered likewise: jars with more JDBC drivers
 * @param models from {@code models}: a folder of the user's own models
 * @param init from {@code init}: a script of views, which the connection has from the start and cannot change
 */
public record Settings(
        List<String> data,
        Map<String, String> databases,
        List<String> drivers,
        Optional<Path> models,
        Optional<Path> init) {
    private static final String DATA = "data";
    private static final String JDBC = "jdbc.";
    private static final String DRIVER = "driver";
    private static final String MODELS = "models";
    private static final String INIT = "init";

    /** With the shipped drivers and models. */
    public Settings(List<String> data, Map<String, String> databases) {
        this(data, databases, List.of(), Optional.empty(), Optional.empty());
    }

    static Settings from(Properties properties) {
        List<String> data = new ArrayList<>();
        List<String> drivers = new ArrayList<>();
        Map<String, String> databases = new LinkedHashMap<>();
        properties.stringPropertyNames().stream()
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .forEach(key -> {
                    if (key.equals(DATA) || key.startsWith(DATA + ".")) {
                        data.add(properties.getProperty(key));
                    } else if (key.equals(DRIVER) || key.startsWith(DRIVER + ".")) {
                        drivers.add(properties.getProperty(key));
                    } else if (key.startsWith(JDBC)) {
                        databases.put(key.substring(JDBC.length()), properties.getProperty(key));
                    }
                });
        return new Settings(
                data,
                databases,
                drivers,
                Optional.ofNullable(properties.getProperty(MODELS)).map(Path::of),
                Optional.ofNullable(properties.getProperty(INIT)).map(Path::of));
    }

    public Properties toProperties() {
        Properties properties = new Properties();
        for (int i = 0; i < data.size(); i++) {
            properties.setProperty(DATA + "." + (i + 1), data.get(i));
        }
        for (int i = 0; i < drivers.size(); i++) {
            properties.setProperty(DRIVER + "." + (i + 1), drivers.get(i));
        }
        databases.forEach((name, url) -> properties.setProperty(JDBC + name, url));
        models.ifPresent(folder -> properties.setProperty(MODELS, folder.toString()));
        init.ifPresent(script -> properties.setProperty(INIT, script.toString()));
        return properties;
    }
}
