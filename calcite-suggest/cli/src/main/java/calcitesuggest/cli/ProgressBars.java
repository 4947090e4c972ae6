package calcitesuggest.cli;

import calcitesuggest.cli.output.ProgressWriter;
import calcitesuggest.train.Progress;

/** How the commands that run for long show their progress. */
final class ProgressBars {
    private ProgressBars() {}

    /** Bars redraw their line, which would fill a log. */
    static Progress ifWatched() {
        return ProgressWriter.ERRORS_GO_TO_TERMINAL.get() ? Progress.BAR : Progress.SILENT;
    }
}
