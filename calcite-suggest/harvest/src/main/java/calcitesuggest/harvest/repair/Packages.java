package calcitesuggest.harvest.repair;

import calcitesuggest.harvest.source.Subprocess;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Installs missing packages into a throw-away folder. It takes only wheels, whose installation runs no code. */
public final class Packages {
    private static final Pattern MISSING =
            Pattern.compile("(?:No module named|Missing optional dependency|`Import) '?([A-Za-z]\\w*(?:\\.\\w+)*)");

    /** What pandas itself asks for in order to read a file. */
    private static final Set<String> READERS =
            Set.of("openpyxl", "xlrd", "pyxlsb", "pyarrow", "lxml", "html5lib", "bs4");

    private static final Map<String, String> PUBLISHED_AS = Map.of(
            "sklearn", "scikit-learn",
            "skimage", "scikit-image",
            "bs4", "beautifulsoup4",
            "PIL", "pillow",
            "cv2", "opencv-python-headless",
            "yaml", "pyyaml",
            "janitor", "pyjanitor",
            "dotenv", "python-dotenv");

    private final Internet internet;
    private final Path python;
    private final Path folder;
    private final Map<String, Subprocess> attempts = new HashMap<>();

    public Packages(Internet internet, Path python, Path folder) {
        this.internet = internet;
        this.python = python;
        this.folder = folder;
    }

    /** The module that an error says is missing. A dotted name is a part that the installed package lacks. */
    public static Optional<String> namedIn(String error) {
        return MISSING.matcher(error).results().findFirst().map(missing -> missing.group(1));
    }

    /** The module to install for an error. It must stand in the code, or the code could send out any text as a name. */
    public static Optional<String> missingIn(String error, String code) {
        return namedIn(error)
                .map(module -> module.split("\\.", 2)[0])
                .filter(module -> READERS.contains(module)
                        || Pattern.compile("\\b(?:import|from)\\b.*\\b" + module + "\\b")
                                .matcher(code)
                                .find());
    }

    /** Runs pip, once in a harvest for each module. */
    public synchronized Subprocess install(String module) {
        return attempts.computeIfAbsent(PUBLISHED_AS.getOrDefault(module, module), this::pip);
    }

    private Subprocess pip(String name) {
        try {
            internet.resolve(internet.packageIndex().getHost());
        } catch (UnknownHostException e) {
            return new Subprocess(false, String.valueOf(e.getMessage()));
        }
        ProcessBuilder pip = new ProcessBuilder(
                python.toString(),
                "-Im",
                "pip",
                "install",
                "--only-binary=:all:",
                "--no-cache-dir",
                "--no-input",
                "--disable-pip-version-check",
                "--index-url=" + internet.packageIndex(),
                "--target=" + folder,
                name);
        // The user's settings may name a private index, and hold its password.
        pip.environment().clear();
        pip.environment().put("PIP_CONFIG_FILE", "/dev/null");
        return Subprocess.run(pip);
    }
}
