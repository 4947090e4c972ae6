package calcitesuggest.harvest.replay;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.harvest.source.Subprocess;
import calcitesuggest.harvest.trace.Digests;
import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A Python that has pandas.
 *
 * @param prefixes where it is installed: a virtual environment, and the installation that this rests on
 * @param packages a digest that changes when any package is installed or upgraded
 */
public record Python(Path executable, String pandasVersion, String packages, List<Path> prefixes) {
    private static final String PROBE = """
            import os, sys, pandas
            assert sys.version_info >= (3, 9)
            packages = sorted({name for path in sys.path if os.path.isdir(path) for name in os.listdir(path)} - {'__pycache__'})
            print(sys.executable, pandas.__version__, ascii(packages), sys.prefix, sys.base_prefix, sep='\\t')
            """;

    /** The given interpreter, or else the first python3 on the path that has pandas. */
    public static Python find(Optional<Path> given) {
        Stream<Path> onPath = Splitter.on(File.pathSeparatorChar)
                .splitToStream(System.getenv().getOrDefault("PATH", ""))
                .map(folder -> Path.of(folder, "python3"))
                .filter(file -> file.isAbsolute() && Files.isExecutable(file));
        return given.map(Stream::of)
                .orElse(onPath)
                .map(file -> Subprocess.run(new ProcessBuilder(file.toString(), "-Ic", PROBE)))
                .filter(Subprocess::succeeded)
                .map(probe -> Splitter.on('\t').splitToList(probe.lastLine()))
                .filter(facts -> facts.size() == 5)
                .map(facts -> new Python(
                        Path.of(facts.get(0)),
                        facts.get(1),
                        Digests.of(facts.get(2)),
                        facts.stream().skip(3).distinct().map(Path::of).toList()))
                .findFirst()
                .orElseThrow(() -> new SuggestException(
                        Code.SOURCE_FAILED,
                        "Replaying needs Python 3.9 or later with pandas, which "
                                + given.map(file -> file + " is not").orElse("is not on the path")
                                + ". Install python3-pandas, or name an interpreter with --python."));
    }
}
