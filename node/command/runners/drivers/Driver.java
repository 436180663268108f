package knightwork;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Scanner;

/** Answers each case on standard input with a reply on standard error. Takes the task, the class and the method. */
public final class Driver {
    private static final String MARKER = "@knightwork-reply ";
    private static final long STACK = 64L << 20;
    private static final int LONGEST_TEXT = 2000;

    private final Scanner cases = new Scanner(System.in);
    private final PrintStream replies = System.err;
    private final String name;
    private final String owner;
    private final boolean isCapture;
    /** Let go when the solution has filled the heap, to leave room for the reply. */
    private byte[] reserve = new byte[4 << 20];

    private Driver(String[] arguments) {
        isCapture = arguments[0].equals("capture");
        owner = arguments[1];
        name = arguments[2];
    }

    public static void main(String[] arguments) {
        Driver driver = new Driver(arguments);
        PrintStream nowhere = new PrintStream(new OutputStream() {
            @Override
            public void write(int octet) {}

            @Override
            public void write(byte[] octets, int from, int count) {}
        });
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(nowhere);
        System.setErr(nowhere);
        new Thread(null, driver::serve, "solution", STACK).start();
    }

    private void serve() {
        Method method = find();
        while (cases.hasNextInt()) {
            Object[] arguments = readCase();
            String reply = method == null ? missing() : call(method, arguments);
            replies.print("\n" + MARKER + reply + "\n");
            replies.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    private Method find() {
        Class<?>[] types = isCapture
            ? new Class<?>[] {int.class, int.class, int[][].class}
            : new Class<?>[] {int.class, int.class, int.class, int.class};
        try {
            Method method = Class.forName(owner, false, Driver.class.getClassLoader()).getDeclaredMethod(name, types);
            method.setAccessible(true);
            return method;
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }

    private String missing() {
        String types = isCapture ? "(int, int, int[][])" : "(int, int, int, int)";
        return reply("unbuilt", "message", owner + " has no method " + name + types + ".", 0);
    }

    private Object[] readCase() {
        int first = cases.nextInt(), second = cases.nextInt(), third = cases.nextInt();
        if (!isCapture) return new Object[] {first, second, third, cases.nextInt()};
        int[][] pawns = new int[third][];
        for (int at = 0; at < pawns.length; at++) pawns[at] = new int[] {cases.nextInt(), cases.nextInt()};
        return new Object[] {first, second, pawns};
    }

    private String call(Method method, Object[] arguments) {
        try {
            Object solution = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                solution = constructor.newInstance();
            }
            Object value = method.invoke(solution, arguments);
            String text = value instanceof Object[] ? Arrays.deepToString((Object[]) value) : String.valueOf(value);
            return reply("returned", "text", text.replace(", ", ","), 0);
        } catch (Throwable thrown) {
            reserve = null;
            return failure(thrown);
        }
    }

    private static String failure(Throwable thrown) {
        Throwable error = thrown;
        while (error.getCause() != null) error = error.getCause();
        int line = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (line <= 0 && "Solution.java".equals(frame.getFileName())) line = frame.getLineNumber();
        }
        String kind = error instanceof StackOverflowError ? "too-deep"
            : error instanceof OutOfMemoryError ? "out-of-memory" : "crashed";
        return reply(kind, "message", error.toString().replaceFirst("^java\\.\\w+\\.", ""), line);
    }

    private static String reply(String kind, String field, String text, int line) {
        StringBuilder json = new StringBuilder("{\"kind\":\"" + kind + "\",\"" + field + "\":\"");
        for (char letter : text.substring(0, Math.min(text.length(), LONGEST_TEXT)).toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            json.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
        }
        return json + (line > 0 ? "\",\"line\":" + line + "}" : "\"}");
    }
}
