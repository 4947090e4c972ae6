package calcitesuggest.driver.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Watches the bytes of a text file, as they are scanned, for what DuckDB's reader needs to know. */
final class ByteSurvey {
    private final Charset charset;
    private boolean isGzipped;
    private boolean exceedsLatin1;
    private long returns;
    private long feeds;
    private long pairs;
    private boolean afterReturn;

    ByteSurvey(Charset charset) {
        this.charset = charset;
    }

    @SuppressWarnings("InputStreamSlowMultibyteRead") // a decoder reads only arrays
    InputStream watch(InputStream bytes) {
        isGzipped = bytes instanceof GZIPInputStream;
        return new FilterInputStream(bytes) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = in.read(buffer, offset, length);
                if (count > 0) {
                    // A string is searched many bytes at a time.
                    see(new String(buffer, offset, count, StandardCharsets.ISO_8859_1));
                }
                return count;
            }
        };
    }

    private void see(String bytes) {
        for (int i = 0; charset.equals(TextFile.WINDOWS) && i < bytes.length(); i++) {
            exceedsLatin1 |= (bytes.charAt(i) & 0xE0) == 0x80;
        }
        if (!afterReturn && bytes.indexOf('\r') < 0) {
            // One feed without a return says as much as all.
            feeds += bytes.indexOf('\n') < 0 ? 0 : 1;
            return;
        }
        for (int at = bytes.indexOf('\r'); at >= 0; at = bytes.indexOf('\r', at + 1)) {
            returns++;
        }
        for (int at = bytes.indexOf('\n'); at >= 0; at = bytes.indexOf('\n', at + 1)) {
            feeds++;
            pairs += (at == 0 ? afterReturn : bytes.charAt(at - 1) == '\r') ? 1 : 0;
        }
        afterReturn = bytes.endsWith("\r");
    }

    /** Null where DuckDB lacks the encoding, or the lines do not all end alike. */
    @Nullable
    CsvLayout layout(String delimiter, int fields) {
        boolean isLatin1 = charset.equals(TextFile.WINDOWS) && !exceedsLatin1;
        return (isLatin1 || charset.equals(UTF_8)) && (returns == 0 || (returns == pairs && feeds == pairs))
                ? new CsvLayout(delimiter, fields, isLatin1 ? "latin-1" : "utf-8", isGzipped)
                : null;
    }
}
