package calcitesuggest.benchmark;

import com.google.common.base.Preconditions;
import com.google.common.base.Stopwatch;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A new process for each run, so the first statement's time includes starting Java. */
final class Launches implements Route {
    private static final Pattern PEAK_KILOBYTES = Pattern.compile("VmHWM:\\s*(\\d+)");
    private static final long POLL_MILLIS = 50;

    private final List<String> launcher;
    private final String javaOptions;
    private long peakKilobytes;

    Launches(List<String> launcher, String javaOptions) {
        this.launcher = launcher;
        this.javaOptions = javaOptions;
    }

    @Override
    public List<Double> time(Path data, List<String> statements) {
        ProcessBuilder command = new ProcessBuilder(new ArrayList<>(launcher)).redirectError(Redirect.DISCARD);
        command.command().addAll(List.of("--data", data.toString(), "--format", "json"));
        statements.forEach(sql -> command.command().addAll(List.of("-e", sql)));
        command.environment().put("SUGGEST_JAVA_OPTIONS", javaOptions);
        try {
            Stopwatch watch = Stopwatch.createStarted();
            Process process = command.start();
            CompletableFuture<Long> peak = CompletableFuture.supplyAsync(() -> watchMemory(process));
            List<Double> times = new ArrayList<>();
            try (BufferedReader results = process.inputReader()) {
                for (String line;
                        (line = results.readLine()) != null;
                        watch.reset().start()) {
                    times.add(Figures.seconds(watch));
                    Preconditions.checkState(line.startsWith("["), "%s: %s", statements, line);
                }
            }
            Preconditions.checkState(process.waitFor() == 0, "%s failed", command.command());
            peakKilobytes = peak.join();
            return times;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public double save(Path data, String query, Path target) {
        Launches saving = new Launches(
                Stream.concat(launcher.stream(), Stream.of("--out", target.toString()))
                        .toList(),
                javaOptions);
        Stopwatch watch = Stopwatch.createStarted();
        saving.time(data, List.of(query));
        peakKilobytes = saving.peakKilobytes;
        return Figures.seconds(watch);
    }

    /** The most memory that the process held, where the system says. */
    @Override
    public String remark() {
        return peakKilobytes == 0 ? "" : ", " + (peakKilobytes >> 10) + " MB";
    }

    private static long watchMemory(Process process) {
        long peak = 0;
        try {
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                Matcher found = PEAK_KILOBYTES.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
                peak = found.find() ? Long.parseLong(found.group(1)) : peak;
            }
        } catch (IOException | InterruptedException e) {
            // It has ended, or this is not Linux.
        }
        return peak;
    }
}
