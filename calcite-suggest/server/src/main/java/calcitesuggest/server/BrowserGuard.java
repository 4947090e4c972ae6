package calcitesuggest.server;

import calcitesuggest.driver.Loopback;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Keeps web pages out. A browser names the page's origin in every POST, and no database client does. */
final class BrowserGuard extends Handler.Wrapper {
    private final boolean loopback;

    BrowserGuard(Handler next, boolean loopback) {
        super(next);
        this.loopback = loopback;
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) throws Exception {
        if (request.getHeaders().contains(HttpHeader.ORIGIN)) {
            return refuse(HttpStatus.FORBIDDEN_403, "Web pages may not query this server.", response, done);
        }
        if (loopback && !Loopback.isNamedBy(Request.getServerName(request))) {
            return refuse(HttpStatus.FORBIDDEN_403, "Call this server localhost or 127.0.0.1.", response, done);
        }
        if (!HttpMethod.POST.is(request.getMethod())) {
            response.getHeaders().put(HttpHeader.ALLOW, HttpMethod.POST.asString());
            return refuse(HttpStatus.METHOD_NOT_ALLOWED_405, "Connect with an Avatica client.", response, done);
        }
        return super.handle(request, response, done);
    }

    static boolean refuse(int status, String reason, Response response, Callback done) {
        response.setStatus(status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain;charset=utf-8");
        Content.Sink.write(response, true, reason + "\n", done);
        return true;
    }
}
