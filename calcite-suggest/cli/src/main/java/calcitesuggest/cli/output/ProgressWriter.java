package calcitesuggest.cli.output;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.files.base.WatchedStream;
import com.google.common.base.Stopwatch;
import com.google.common.base.Suppliers;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;

/**
 * Passes a statement's output on, and shows a line of progress once there has been none for a second. The line is
 * wiped before anything else is written. Unlike the {@link PrintWriter} beneath, it fails when it cannot write.
 */
public final class ProgressWriter extends Writer {
    private static final long QUIET_MILLIS = 1000;
    private static final long REDRAW_MILLIS = 200;
    private static final int CHARACTERS_PER_CHECK = 1 << 16;

    /** Asking is slow, so it waits until there is progress to show. */
    public static final Supplier<Boolean> ERRORS_GO_TO_TERMINAL =
            Suppliers.memoize(() -> TerminalBuilder.builder().getProviders(null, new IllegalStateException()).stream()
                    .anyMatch(provider -> provider.isSystemStream(SystemStream.Error)));

    private final PrintWriter out;
    private final PrintWriter err;
    private final Supplier<Boolean> isWatched;
    private final Stopwatch running = Stopwatch.createStarted();
    private final Stopwatch quiet = Stopwatch.createStarted();
    private final Timer timer = new Timer("suggest-progress", true);
    private int shownWidth;
    private int uncheckedCharacters;
    private boolean isInLine;
    private boolean isClosed;

    /** It shows nothing unless standard error is a terminal. */
    public ProgressWriter(PrintWriter out, PrintWriter err) {
        this(out, err, ERRORS_GO_TO_TERMINAL);
    }

    ProgressWriter(PrintWriter out, PrintWriter err, Supplier<Boolean> isWatched) {
        this.out = out;
        this.err = err;
        this.isWatched = isWatched;
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        if (ProgressWriter.this.isWatched.get()) {
                            tick();
                        }
                    }
                },
                QUIET_MILLIS,
                REDRAW_MILLIS);
    }

    private synchronized void tick() {
        if (!isClosed && !isInLine && quiet.elapsed().toMillis() >= QUIET_MILLIS) {
            String work = TerminalText.neutralise(WatchedStream.progress().orElse("Working"));
            out.flush();
            show(work + ", " + running.elapsed().toSeconds() + " s");
        }
    }

    private void show(String line) {
        int width = TerminalText.width(line);
        err.print("\r" + line + " ".repeat(Math.max(0, shownWidth - width)) + "\r");
        err.flush();
        shownWidth = width;
    }

    @Override
    public synchronized void write(char[] text, int offset, int length) {
        wipe();
        out.write(text, offset, length);
        isInLine = length == 0 ? isInLine : text[offset + length - 1] != '\n';
        quiet.reset().start();
        uncheckedCharacters += length;
        if (uncheckedCharacters >= CHARACTERS_PER_CHECK) {
            uncheckedCharacters = 0;
            flush();
        }
    }

    private void wipe() {
        if (shownWidth > 0) {
            show("");
        }
    }

    @Override
    public void flush() {
        // Asking for errors flushes.
        if (out.checkError()) {
            throw cutShort();
        }
    }

    public static SuggestException cutShort() {
        return new SuggestException(
                Code.BAD_FILE, "The output was cut short: its pipe is closed, or its disk is full.");
    }

    /** Leaves the output open. */
    @Override
    public synchronized void close() {
        isClosed = true;
        timer.cancel();
        wipe();
    }
}
