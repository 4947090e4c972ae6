package calcitesuggest.driver.database;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;

/** The JDBC drivers on the class path, and those in the jars that the user names. */
public final class Drivers {
    private final List<Driver> added = new ArrayList<>();

    public Drivers(List<String> jars) {
        if (jars.isEmpty()) {
            return;
        }
        // One loader, since a driver may come with the jars that it needs.
        ClassLoader loader = new URLClassLoader(
                jars.stream().map(Drivers::locate).toArray(URL[]::new), Drivers.class.getClassLoader());
        try {
            ServiceLoader.load(Driver.class, loader).stream()
                    .filter(driver -> driver.type().getClassLoader() == loader)
                    .forEach(driver -> added.add(driver.get()));
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new SuggestException(Code.BAD_ARGUMENT, "A driver cannot be loaded: " + e.getMessage(), e);
        }
    }

    private static URL locate(String jar) {
        try (JarFile opened = new JarFile(jar)) {
            return Path.of(opened.getName()).toUri().toURL();
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_ARGUMENT, "The driver " + jar + " is missing or not a jar file.", e);
        }
    }

    Connection connect(String url, Map<String, String> settings) throws SQLException {
        Properties properties = new Properties();
        properties.putAll(settings);
        // MariaDB's driver speaks to MySQL too, under its own name.
        for (String spelling : List.of(url, url.replaceFirst("^jdbc:mysql:", "jdbc:mariadb:"))) {
            for (Driver driver : Iterables.concat(added, Collections.list(DriverManager.getDrivers()))) {
                if (driver.acceptsURL(spelling)) {
                    return requireNonNull(driver.connect(spelling, properties));
                }
            }
        }
        throw new SQLException("no driver takes its URL. Check the URL, or add a driver with --driver JAR.");
    }
}
