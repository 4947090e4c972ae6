package calcitesuggest.driver.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.SuggestDriver;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only looks like a total stays, and what is one goes though it does not add up. */
class ExportEvidenceTest {
    @RegisterExtension
    final Playground sql = new Playground();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void columnsThatAreMultiplesOfASmallCountProveNoTotal(int seed) {
        Random random = new Random(seed);
        sql.csv(
                "t",
                "place,shops,machines,stakes / "
                        + IntStream.range(0, 400)
                                .mapToObj(i -> {
                                    int shops = 1 + random.nextInt(30);
                                    return "Town " + i + "," + shops + "," + 37 * shops + "," + 3792273L * shops;
                                })
                                .collect(Collectors.joining(" / ")));

        assertThat(sql.lines("SELECT COUNT(*) FROM TIDY(t)")).containsExactly("400");
    }

    @Test
    void aCountryOverSomeOfItsRegionsLeavesItsRemainder() {
        sql.csv("t", "area,n / Canada,38005 / Quebec,8578 / Ontario,14745 / Manitoba,1380 / Alberta,4420");

        assertThat(sql.lines("SELECT area, n FROM TIDY(t) LIMIT 2"))
                .containsExactly("Canada (remainder),8882", "Quebec,8578");
    }

    @Test
    void aRegionWithTheNameOfACountryStaysThoughItIsTheLargest() {
        sql.csv("t", "state,n / Georgia,10711 / Alabama,5024 / Kentucky,4505 / Utah,3271 / Iowa,3190");

        assertThat(sql.lines("SELECT SUM(n) FROM TIDY(t)")).containsExactly("26701");
    }

    @Test
    void aTotalThatEndsEachSectionNeedNotAddUp() {
        sql.csv(
                "t",
                "player,points / Reds, / Ann,14 / Bo,10 / Cy,16 / Team totals,95 / Blues, / Di,7 / Ed,8 / Flo,21 / Team totals,88");

        assertThat(sql.lines("SELECT SUM(points) FROM TIDY(t) WHERE player NOT LIKE '%remainder%'"))
                .containsExactly("76");
    }

    @Test
    void aResultThatFollowsFromNothingIsRefused() {
        sql.csv(
                "t",
                "item,2023,2024 / Sales,9141,9874 / Wages,3120,3377 / Operating profit,6021,6497 / EBITDA,6733,7301");

        assertThat(sql.error("SELECT * FROM TIDY(t)")).hasMessageContaining("row 5 (EBITDA)", "as_totals => '5'");
    }

    @Test
    void subtotalsMayStandInAColumnFurtherOut() {
        sql.csv(
                "t",
                "item,, / Sales,6984.5, / Services,8645.25, / Total revenue,,15629.75 / Wages,2891.5, / Rent,1870.25, / Total costs,,4761.75 / Net income,,10868");

        assertThat(sql.lines("SELECT item FROM TIDY(t)")).containsExactly("Sales", "Services", "Wages", "Rent");
    }

    @Test
    void aResultThatIsStatedAgainGoes() {
        sql.csv(
                "t",
                "item,2022,2023,2024 / Sales,9141,9874,10233 / Wages,3120,3377,3519 / Operating profit,6021,6497,6714 / Tax,1204,1299,1342 / Net profit,4817,5198,5372 / EBIT,6021,6497,6714");

        assertThat(sql.lines("SELECT DISTINCT item FROM TIDY(t)")).containsExactlyInAnyOrder("Sales", "Wages", "Tax");
    }

    @Test
    void aGroupOfCountriesIsFoundAmongPackedCodes() {
        sql.file(
                "t.tsv",
                "unit,geo\t2023\nPC,EU27_2020\t6.1\n"
                        + Stream.of("AT", "BE", "DE", "ES", "FI", "FR", "IT", "NL")
                                .map(code -> "PC," + code + "\t" + code.charAt(1) / 10.0)
                                .collect(Collectors.joining("\n")));

        assertThat(sql.lines("SELECT * FROM TIDY(t)")).hasSize(8).noneMatch(row -> row.contains("EU27"));
    }

    @Test
    void aCountryWithoutNumbersHeadsNothing() {
        sql.csv(
                "t",
                "country,2022,2023 / Aruba,, / Congo (Dem. Rep.),4.5,4.4 / Chad,1.1,1.2 / Peru,3.9,4.8 / St. Kitts,, / Togo,2.1,2.3");

        assertThat(sql.query("SELECT * FROM TIDY(t)").get(0)).doesNotContainKey("section");
    }

    @Test
    void aChangeIsNotStackedWithItsYears() {
        sql.csv(
                "t",
                "Table 1. Jobs /  / region,2021,2022,2023,2024,% change / North,7900,8000,8071,8240,2.1 / South,3300,3200,3122,2958,-5.3 / West,4400,4500,4709,5133,9.0");

        assertThat(sql.lines("SELECT COUNT(*), SUM(value) FROM TIDY(t)")).containsExactly("12,63533");
    }

    @Test
    void measuresThatAreCalledTotalOrOverallStay() {
        sql.csv(
                "t",
                "Birds /  / bird,Total body length,Wing length,Tail length,Overall Rating / Wren,98,47,31,4.5 / Robin,141,72,58,3.5 / Jay,342,181,152,4.0 / Rook,455,310,166,2.5");

        assertThat(String.join(",", sql.lines("SELECT * FROM TIDY(t)")))
                .contains("98", "141", "342", "455", "4.5", "2.5");
    }

    @Test
    void aRecordKeepsItsTotalField() {
        sql.csv(
                "t",
                "Sales /  / date,customer,net,tax,Total / 2024-03-02,Ann,120.5,24.1,144.6 / 2024-03-03,Bo,310,62,372 / 2024-03-04,Cy,77.5,15.5,93");

        assertThat(sql.lines("SELECT SUM(Total) FROM TIDY(t)")).containsExactly("609.6");
    }

    @Test
    void aTotalBeyondItsBookingsIsReportedAndMakesNoBooking() {
        sql.csv("t", "date,text,amount / 2024-03-02,Inn,12.5 / 2024-03-03,Bar,3.25 / 2024-03-04,Spa,40.5 / ,Total,100");

        assertThat(sql.lines("SELECT COUNT(*) FROM TIDY(t)")).containsExactly("3");
        assertThat(SuggestDriver.takeWarnings(sql.connection()))
                .anyMatch(line -> line.contains("the total in C5 is 43.75 more than its parts"));
    }

    @Test
    void theFurtherLinesOfABookingStayWithIt() {
        sql.csv(
                "t",
                "date,text,amount / 2024-03-02,Card,12.5 / ,Old Inn, / 2024-03-03,Transfer,3.25 / ,Ann Lee, / ,Rent, / 2024-03-04,Fee,4.75");

        assertThat(sql.lines("SELECT text, amount FROM TIDY(t)"))
                .containsExactly("Card Old Inn,12.50", "Transfer Ann Lee Rent,3.25", "Fee,4.75");
    }

    @Test
    void anAccountsOpeningLineHeadsItsBookings() {
        sql.csv(
                "t",
                ",Type,Date,Amount,Balance / Cash,,,,812.5 / ,Check,2024-01-10,-20.25,792.25 / ,Deposit,2024-01-11,100.5,892.75 / Total Cash,,,80.25,892.75"
                        + " / Rent,,,,50 / ,Bill,2024-01-12,310.5,360.5 / Total Rent,,,310.5,360.5");

        assertThat(sql.lines("SELECT section, Amount FROM TIDY(t)"))
                .containsExactly("Cash,-20.25", "Cash,100.50", "Rent,310.50");
    }

    @Test
    void aLetterheadAndASummaryAreNoBookings() {
        sql.file("t.csv", """
                Umsatzanzeige

                BLZ:;12345678;;Datum:;01.03.2024
                Konto:;4711;;Uhrzeit:;10:00:00

                Buchungstag;Empfänger;Zweck;Währung;Umsatz;
                01.02.2024;Laden;Kauf;EUR;12,50;S
                02.02.2024;Markt;Kauf;EUR;3,25;S
                05.02.2024;Amt;Gebühr;EUR;40,00;S

                Ende der Liste
                """);

        assertThat(sql.lines("SELECT COUNT(*), SUM(Umsatz) FROM TIDY(t)")).containsExactly("3,55.75");
    }

    @Test
    void debitsAndCreditsAreNotStacked() {
        sql.csv(
                "t",
                "Compte,Débit,Crédit,Solde / Achats,412.5,20,392.5 / Loyer,977,12.5,964.5 / Ventes,5,305,-300 / Total,1394.5,337.5,1057");

        assertThat(sql.lines("SELECT COUNT(*), SUM(Solde) FROM TIDY(t)")).containsExactly("3,1057.0");
    }

    @Test
    void factsAboutSeriesAreTheirHeader() {
        sql.csv(
                "t",
                "Rates / Title,Cash,Bills,Notes / Frequency,Monthly,Monthly,Monthly /  /  / Source,Bank,Bank,Bank / Series ID,C1,B90,N3 / "
                        + IntStream.rangeClosed(1, 9)
                                .mapToObj(i -> "2023-0" + i + "-28," + i + ".25," + i + ".5," + i + ".75")
                                .collect(Collectors.joining(" / ")));

        assertThat(sql.query("SELECT * FROM TIDY(t)").toString()).contains("Bills", "B90", "9.75");
    }

    @Test
    void dashesOfAccountsAndTrianglesAreRead() {
        sql.csv("t", "item,amount / a,$12.50 / b,$ - / c,▲3.25 / d,$40.00");

        assertThat(sql.lines("SELECT SUM(amount) FROM TIDY(t)")).containsExactly("49.25");
    }
}
