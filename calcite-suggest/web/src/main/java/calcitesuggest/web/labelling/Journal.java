package calcitesuggest.web.labelling;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/**
 * The file of answers: a line that states the format, then an {@link Entry} a line, as JSON. Entries are only added, and a line
 * counts once it has its line break, so a crash can cost no more than an entry that was never confirmed.
 */
final class Journal implements AutoCloseable {
    static final String FILE_NAME = "answers.jsonl";

    /** A file states format 1 until it gets an entry that format 1 lacks, so that it opens in as many releases as it can. */
    private static final int FORMAT = 2;

    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL));

    private final Path path;
    private final RandomAccessFile file;

    /** Where the last whole line ends. */
    private long end;

    /** Locks the file until it is closed or the process ends. */
    Journal(Path folder) {
        path = folder.resolve(FILE_NAME);
        try {
            Files.createDirectories(folder);
            file = new RandomAccessFile(path.toFile(), "rw");
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot keep the answers in " + folder + ": " + e, e);
        }
        if (!lock()) {
            close();
            throw new SuggestException(Code.BAD_FILE, "Another `suggest label` is writing to " + folder + ".");
        }
    }

    private boolean lock() {
        try {
            return file.getChannel().tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        } catch (IOException e) {
            throw failure("lock", e);
        }
    }

    /** All entries. It must come before the first {@link #append}. */
    List<Entry> read() {
        try {
            byte[] bytes = new byte[Math.toIntExact(file.length())];
            file.readFully(bytes);
            end = ArrayUtils.lastIndexOf(bytes, (byte) '\n') + 1L;
            return parse(new String(bytes, 0, (int) end, UTF_8).lines().toList());
        } catch (IOException e) {
            throw failure("read", e);
        }
    }

    private List<Entry> parse(List<String> lines) {
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (i == 0) {
                    checkFormat(JSON.readTree(lines.get(0)).path("format").asInt());
                } else {
                    entries.add(JSON.readValue(lines.get(i), Entry.class));
                }
            } catch (JsonProcessingException e) {
                throw new SuggestException(
                        Code.BAD_FILE, path + " is damaged in line " + (i + 1) + ". Mend or delete that line.", e);
            }
        }
        return entries;
    }

    private void checkFormat(int format) {
        if (format < 1 || format > FORMAT) {
            throw new SuggestException(
                    Code.BAD_FILE,
                    path + (format > FORMAT ? " is from a newer release: upgrade." : " does not state a format."));
        }
    }

    /** Returns when the entries are on the disk. */
    void append(List<? extends Entry> entries) {
        try {
            StringBuilder lines = new StringBuilder(end == 0 ? "{\"format\":1}\n" : "");
            for (Entry entry : entries) {
                lines.append(JSON.writeValueAsString(entry)).append('\n');
            }
            if (entries.stream().anyMatch(entry -> entry instanceof Entry.Rename || entry instanceof Entry.Removal)) {
                raiseFormat();
            }
            // This drops what a crash or a full disk left of a line.
            file.setLength(end);
            file.seek(end);
            file.write(lines.toString().getBytes(UTF_8));
            file.getFD().sync();
            end = file.getFilePointer();
        } catch (IOException e) {
            throw failure("write to", e);
        }
    }

    /** It changes one byte, which no crash can leave half written. */
    private void raiseFormat() throws IOException {
        file.seek(0);
        int digit = file.readLine().indexOf('1');
        if (digit >= 0) {
            file.seek(digit);
            file.write('0' + FORMAT);
        }
    }

    private SuggestException failure(String verb, IOException cause) {
        return new SuggestException(Code.BAD_FILE, "Cannot " + verb + " " + path + ": " + cause.getMessage(), cause);
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw failure("close", e);
        }
    }
}
