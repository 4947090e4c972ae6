package calcitesuggest.driver.files.workbook;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.jspecify.annotations.Nullable;

/** Streams an XLS file's records section by section: first what all sheets share, then each sheet. */
final class XlsRecords implements Closeable {
    private static final long MAX_FILE_BYTES = 256L << 20;

    private final POIFSFileSystem container;
    private final RecordFactoryInputStream records;
    private int depth;

    XlsRecords(Path file) throws IOException {
        if (Files.size(file) > MAX_FILE_BYTES) {
            throw Failures.tooLarge(file, "Workbook", MAX_FILE_BYTES);
        }
        container = new POIFSFileSystem(file.toFile(), true);
        try {
            String stream = HSSFWorkbook.getWorkbookDirEntryName(container.getRoot());
            records = new RecordFactoryInputStream(container.createDocumentInputStream(stream), false);
        } catch (IOException | RuntimeException e) {
            container.close();
            throw e;
        }
    }

    /** The section's next record, or null at its end. Charts nest within sheets, and their records are passed over. */
    @Nullable
    Record next() throws IOException {
        while (true) {
            Record record = records.nextRecord();
            if (record == null) {
                throw new EOFException();
            } else if (record instanceof BOFRecord) {
                depth++;
            } else if (record instanceof EOFRecord && --depth == 0) {
                return null;
            } else if (depth == 1) {
                return record;
            }
        }
    }

    void skipSection() throws IOException {
        Record record;
        do {
            record = next();
        } while (record != null);
    }

    @Override
    public void close() throws IOException {
        container.close();
    }
}
