package calcitesuggest.driver.sheets;

/** Sheets that several tests use, as {@code XlsxFile} spells them. */
final class Reports {
    /** Figure 1 of Chen et al., from the Statistical Abstract of the United States, without its hidden rows. */
    static final String FIGURE_1 = """
            Table 36. Selected Characteristics of Racial Groups and Hispanic Population: 2007

            See Notes

            Characteristic|Total population|White alone|Black or African American alone|American Indian, Alaska Native alone
            EDUCATIONAL ATTAINMENT
            Persons 25 years old and over, total|197892369|152051334|22171628|1426132
            Less than 9th grade|12575318|7626199|1250932|132119
            9th to 12th grade, no diploma|18098125|12181361|3151934|207542
            High school graduate (includes equiv)|59658315|46127209|7613046|475857
            Some college, no degree|38522312|30333037|4708641|316477
            Associate's degree|11704788|11603020|1620010|112909
            Bachelor's degree|34364477|27847166|2534447|119252
            Graduate degree|19969034|16333342|1292618|61976

            Percent high school graduate or higher|84|87|80|76
            Percent bachelor's degree or higher|27|29|17|13

            FAMILY INCOME IN THE PAST 12 MONTHS
            Total families|75119260|57921125|8463809|537496
            Less than $10,000|3350114|1872052|951644|55625
            $10,000 to $14,999|2521226|1555245|563007|39350
            $15,000 to $19,999|3040993|1982661|583609|34467
            $20,000 to $24,999|3426868|2336964|579591|37612
            $25,000 to $29,999|3458198|2441744|540407|33508
            $30,000 to $34,999|3702582|2689925|522709|35904
            $35,000 to $39,999|3540991|2626301|464815|30366
            $40,000 to $44,999|3647260|2761111|441068|26581""";

    private Reports() {}
}
