package calcitesuggest.server;

import java.io.IOException;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;

/**
 * Who waits for the answer to a request.
 *
 * @param user empty where the server has no passwords
 */
record Caller(String user, EndPoint socket) {
    static Caller of(Request request) {

        return new Caller(
                LoginGuard.user(request),
                request.getConnectionMetaData().getConnection().getEndPoint());
    }

    /** Only a read shows it. A client says nothing between its request and the answer, so the read takes nothing. */
    boolean hasHungUp() {
        try {
            if (socket.fill(BufferUtil.allocate(1)) == 0) {
                return false;
            }
        } catch (IOException reset) {
            // The same as a close.
        }
        socket.close();
        return true;
    }
}
