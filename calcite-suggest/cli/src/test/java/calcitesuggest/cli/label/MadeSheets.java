package calcitesuggest.cli.label;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** Small reports, whose file names list their properties. */
final class MadeSheets {
    private MadeSheets() {}

    /** Every second one has agg_row, and every third the new property titled. */
    static Path writeTo(Path folder, int count) throws IOException {
        Files.createDirectories(folder);
        for (int i = 0; i < count; i++) {
            boolean total = i % 2 == 0;
            boolean titled = i % 3 == 0;
            Files.writeString(
                    folder.resolve(i + (total ? "-agg_row" : "") + (titled ? "-titled" : "") + ".csv"),
                    text(i, total, titled));
        }
        return folder;
    }

    static String text(int seed, boolean total, boolean titled) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(titled ? "Sales by shop,,\n,,\n" : "").append("shop,units,stock\n");
        int units = 0;
        int stock = 0;
        for (int row = 0; row < 3 + seed % 5; row++) {
            int sold = 100 + random.nextInt(900);
            int kept = 100 + random.nextInt(900);
            text.append("shop " + (char) ('a' + row) + "," + sold + "," + kept + "\n");
            units += sold;
            stock += kept;
        }
        return text + (total ? "Total," + units + "," + stock + "\n" : "");
    }
}
