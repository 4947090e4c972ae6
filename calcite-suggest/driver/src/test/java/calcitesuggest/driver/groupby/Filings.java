package calcitesuggest.driver.groupby;

import java.util.List;
import java.util.Locale;
import java.util.Random;

/** A table shaped like that of Auto-Suggest's Figures 6 and 7, with made-up figures. */
public final class Filings {
    private static final List<String> COMPANIES = List.of(
            "Aerospace,AJRD,AEROJET ROCKETD",
            "Aerospace,ATRO,ASTRONICS CORP",
            "Aerospace,BA,BOEING CO",
            "Business Services,HHS,HARTE-HANKS INC",
            "Business Services,NCMI,NATL CINEMEDIA",
            "Consumer Staples,YTEN,YIELD10 BIOSCI",
            "Utilities,YORW,YORK WATER CO");

    private Filings() {}

    public static String csv() {
        Random random = new Random(6);
        StringBuilder rows = new StringBuilder("Sector,Ticker,Company,Year,Quarter,Market Cap,Revenue");
        for (String company : COMPANIES) {
            for (int quarter = 0; quarter < 12; quarter++) {
                rows.append(String.format(
                        Locale.ROOT,
                        " / %s,%d,Q%d,%.2f,%.2f",
                        company,
                        2006 + quarter / 4,
                        1 + quarter % 4,
                        300 + 1300 * random.nextDouble(),
                        200 + 300 * random.nextDouble()));
            }
        }
        return rows.toString();
    }
}
