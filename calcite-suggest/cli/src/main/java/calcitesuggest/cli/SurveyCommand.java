package calcitesuggest.cli;

import calcitesuggest.cli.output.Rows;
import calcitesuggest.cli.output.TablePrinter;
import calcitesuggest.cli.output.TerminalText;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.text.Phrases;
import calcitesuggest.train.sheets.Survey;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "survey",
        mixinStandardHelpOptions = true,
        description = "Reports how common each spreadsheet property is in a folder tree.")
final class SurveyCommand implements Callable<Integer> {
    private static final int WIDTH = 100;
    private static final int FULL_BAR = 40;

    @Parameters(paramLabel = "DIR", description = "A folder of workbooks and delimited text files.")
    private Path folder = Path.of("");

    @Mixin
    private ModelOptions models = new ModelOptions();

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Survey survey = Survey.of(folder, models.models(), ProgressBars.ifWatched());
        PrintWriter out = spec.commandLine().getOut();
        int total = survey.sheets().size();
        out.println(Phrases.count(total, "sheet") + " surveyed, "
                + survey.failures().size() + " could not be read.");
        if (total > 0) {
            Map<String, Long> byProperty = new LinkedHashMap<>();
            for (String property : survey.properties()) {
                byProperty.put(property, survey.count(property));
            }
            Map<String, Long> byNumber = new LinkedHashMap<>();
            for (int number = 0; number <= survey.properties().size(); number++) {
                byNumber.put(String.valueOf(number), survey.countWith(number));
            }
            chart("property", byProperty, total, out);
            chart("properties a sheet", byNumber, total, out);
        }
        survey.failures().forEach(failure -> out.println(TerminalText.neutralise(failure)));
        return 0;
    }

    private static void chart(String heading, Map<String, Long> counts, int total, PrintWriter out) throws IOException {
        List<Column> columns = List.of(
                new Column(heading, DataType.TEXT),
                new Column("sheets", DataType.INTEGER),
                new Column("share", DataType.TEXT),
                new Column("chart", DataType.TEXT));
        List<@Nullable Object[]> rows = counts.entrySet().stream()
                .map(count -> {
                    double share = count.getValue() / (double) total;
                    return new @Nullable Object[] {
                        count.getKey(),
                        count.getValue(),
                        Phrases.percent(share),
                        "#".repeat((int) Math.ceil(FULL_BAR * share))
                    };
                })
                .toList();
        out.println();
        new TablePrinter(WIDTH, Long.MAX_VALUE).print(new Rows(columns, rows.iterator()), out);
    }
}
