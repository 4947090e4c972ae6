package calcitesuggest.driver.files;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** A file of text, perhaps gzipped. Bytes that are no text in its encoding are an error, never replaced. */
record TextFile(Path path, Charset charset) {
    private static final byte[] GZIP_MAGIC = {0x1f, (byte) 0x8b};
    private static final char BYTE_ORDER_MARK = '\ufeff';
    private static final int BUFFER = 1 << 16;

    /** Reads a file in the named encoding, or else as UTF-8, or else in the encoding that Mozilla's detector finds. */
    static <T> T read(Path path, @Nullable String encoding, Function<TextFile, T> reader) {
        try {
            return reader.apply(new TextFile(path, encoding == null ? StandardCharsets.UTF_8 : charset(encoding)));
        } catch (SuggestException e) {
            if (encoding != null || !(Throwables.getRootCause(e) instanceof CharacterCodingException)) {
                throw e;
            }
            return reader.apply(new TextFile(path, detect(path)));
        }
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new SuggestException(Code.BAD_ARGUMENT, "'" + name + "' is no known encoding.", e);
        }
    }

    private static Charset detect(Path path) {
        try (InputStream bytes = bytes(path)) {
            String name = UniversalDetector.detectCharset(bytes);
            return charset(name == null ? "windows-1252" : name);
        } catch (IOException e) {
            throw BadFile.of(path.toString(), "its start", e);
        }
    }

    private static InputStream bytes(Path path) throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(Files.newInputStream(path), GZIP_MAGIC.length);
        try {
            byte[] magic = bytes.readNBytes(GZIP_MAGIC.length);
            bytes.unread(magic);
            return Arrays.equals(magic, GZIP_MAGIC) ? new GZIPInputStream(bytes, BUFFER) : bytes;
        } catch (IOException e) {
            bytes.close();
            throw e;
        }
    }

    /** The text, without a byte order mark. */
    Reader open() {
        try {
            PushbackReader text = new PushbackReader(new InputStreamReader(bytes(path), charset.newDecoder()));
            try {
                int first = text.read();
                if (first >= 0 && first != BYTE_ORDER_MARK) {
                    text.unread(first);
                }
                return text;
            } catch (IOException e) {
                text.close();
                throw e;
            }
        } catch (IOException e) {
            throw BadFile.of(path.toString(), "its start", e);
        }
    }

    /** The start of the text, of at most this many characters. */
    String head(int length) {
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
        return head.substring(0, Math.min(length, head.length()));
    }
}
