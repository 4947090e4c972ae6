package calcitesuggest.driver.files.text;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.files.base.BadFile;
import calcitesuggest.driver.files.base.WatchedStream;
import com.google.common.base.CharMatcher;
import com.google.common.primitives.Bytes;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** A file of text, perhaps gzipped. Bytes that are no text in its encoding are an error, never replaced. */
public record TextFile(Path path, Charset charset, boolean isGuess) {
    private static final byte[] GZIP_MAGIC = {0x1f, (byte) 0x8b};
    private static final char BYTE_ORDER_MARK = '\ufeff';
    private static final int BUFFER = 1 << 16;
    /** One NUL in so many characters shows that a file is binary. */
    private static final int MAX_NULS = 50;

    private static final int DETECTED_BYTES = 1 << 18;

    /** Past this, a file of plain ASCII is taken to go on as UTF-8. */
    private static final int MAX_ASCII_BYTES = 1 << 26;

    static final Charset WINDOWS = Charset.forName("windows-1252");

    /** A file in the named encoding, or else in UTF-8 or the one that Mozilla's detector finds. */
    public static TextFile of(Path path, @Nullable String encoding) {
        if (encoding != null) {
            return new TextFile(path, charset(encoding), false);
        }
        try (InputStream bytes = bytes(path)) {
            byte[] sample = beyondAscii(bytes);
            // The detector takes UTF-8 with few letters beyond ASCII for something else.
            Charset found = Stream.of("UTF-8", UniversalDetector.detectCharset(new ByteArrayInputStream(sample)))
                    .filter(name -> name != null && Charset.isSupported(name))
                    .map(Charset::forName)
                    .filter(charset -> !charset.newDecoder()
                            .decode(ByteBuffer.wrap(sample), CharBuffer.allocate(sample.length), false)
                            .isError())
                    .findFirst()
                    .orElse(WINDOWS);
            return new TextFile(path, found, true);
        } catch (IOException e) {
            throw BadFile.of(path.toString(), "its start", e);
        }
    }

    /** The first bytes that say anything of the encoding; none if all are ASCII. */
    private static byte[] beyondAscii(InputStream bytes) throws IOException {
        byte[] block = new byte[BUFFER];
        for (int seen = 0, count;
                seen < MAX_ASCII_BYTES && (count = bytes.readNBytes(block, 0, BUFFER)) > 0;
                seen += count) {
            int bits = 0;
            for (int i = 0; i < count; i++) {
                bits |= block[i];
            }
            if (bits < 0) {
                return Bytes.concat(Arrays.copyOf(block, count), bytes.readNBytes(DETECTED_BYTES));
            }
        }
        return new byte[0];
    }

    public List<String> warnings() {
        return isGuess && !charset.name().startsWith("UTF")
                ? List.of("It is not UTF-8, and was read as " + charset
                        + ". If letters look wrong, use READ with encoding.")
                : List.of();
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new SuggestException(Code.BAD_ARGUMENT, "'" + name + "' is no known encoding.", e);
        }
    }

    private static InputStream bytes(Path path) throws IOException {
        long size = Files.size(path);
        InputStream bytes = new BufferedInputStream(new WatchedStream(Files.newInputStream(path), path, size), BUFFER);
        try {
            bytes.mark(GZIP_MAGIC.length);
            byte[] magic = bytes.readNBytes(GZIP_MAGIC.length);
            bytes.reset();
            return Arrays.equals(magic, GZIP_MAGIC) ? new GZIPInputStream(bytes, BUFFER) : bytes;
        } catch (IOException | RuntimeException e) {
            bytes.close();
            throw e;
        }
    }

    /** The text, without a byte order mark. */
    public Reader open() {
        return open(UnaryOperator.identity());
    }

    /** The same, with its unpacked bytes passed through a filter. */
    public Reader open(UnaryOperator<InputStream> filter) {
        try {
            PushbackReader text =
                    new PushbackReader(new InputStreamReader(filter.apply(bytes(path)), charset.newDecoder()));
            try {
                int first = text.read();
                if (first >= 0 && first != BYTE_ORDER_MARK) {
                    text.unread(first);
                }
                return text;
            } catch (IOException | RuntimeException e) {
                text.close();
                throw e;
            }
        } catch (IOException e) {
            throw BadFile.of(path.toString(), "its start", e);
        }
    }

    /** The start of the text, of at most this many characters. */
    public String head(int length) {
        StringBuilder head = new StringBuilder();
        char[] buffer = new char[1 << 13];
        try (Reader text = open()) {
            for (int count; head.length() < length && (count = text.read(buffer)) >= 0; ) {
                head.append(buffer, 0, count);
            }
        } catch (IOException e) {
            throw BadFile.of(
                    path.toString(),
                    "line " + (head.chars().filter(c -> c == '\n').count() + 1),
                    e);
        }
        if (CharMatcher.is('\0').countIn(head) > head.length() / MAX_NULS) {
            throw BadFile.of(
                    path.toString(),
                    "its start",
                    "it is not text. If it is a workbook, give it the ending .xlsx or .xls; if it is"
                            + " UTF-16 without a mark, use READ with encoding => 'UTF-16LE'",
                    null);
        }
        return head.substring(0, Math.min(length, head.length()));
    }
}
