package calcitesuggest.udfs.sql;

import java.io.StringReader;
import java.util.Arrays;
import java.util.Locale;
import org.apache.calcite.avatica.util.Casing;
import org.apache.calcite.sql.parser.SqlAbstractParserImpl;
import org.apache.calcite.sql.parser.impl.SqlParserImpl;
import org.apache.calcite.sql.parser.impl.SqlParserImplConstants;

/** Asks Calcite's parser which words cannot be bare names. Its own list of them takes long to build. */
public final class ReservedWords {
    private ReservedWords() {}

    public static boolean contains(String word) {
        String upper = word.toUpperCase(Locale.ROOT);
        return SqlAbstractParserImpl.getSql92ReservedWords().contains(upper) || (isKeyword(upper) && !isName(upper));
    }

    private static boolean isKeyword(String word) {
        return Arrays.asList(SqlParserImplConstants.tokenImage).contains('"' + word + '"');
    }

    private static boolean isName(String word) {
        SqlParserImpl parser = new SqlParserImpl(new StringReader(word));
        parser.setUnquotedCasing(Casing.UNCHANGED);
        try {
            parser.NonReservedKeyWord();
            return true;
        } catch (org.apache.calcite.sql.parser.impl.ParseException e) {
            return false;
        }
    }
}
