import { SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import type { CallRecord, Endpoint } from './types.ts';

/** Wraps a call in an OpenTelemetry span. The span carries the record's figures, and never text or a key. */
export function traced<T extends { readonly record: CallRecord }>(
  endpoint: Endpoint,
  call: () => Promise<T>,
): Promise<T> {
  const attributes = {
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': endpoint.provider,
    'gen_ai.request.model': endpoint.name,
  };
  const options = { kind: SpanKind.CLIENT, attributes };
  return trace.getTracer('catalint').startActiveSpan(`chat ${endpoint.name}`, options, async (span) => {
    try {
      const done = await call();
      const { record } = done;
      span.setAttributes({
        'gen_ai.usage.input_tokens': record.inputTokens,
        'gen_ai.usage.output_tokens': record.outputTokens,
        'catalint.cached_tokens': record.cachedTokens,
        'catalint.cost': record.cost ?? undefined,
        'catalint.run': record.run,
        'catalint.purpose': record.purpose,
        'catalint.prompt': record.prompt,
        'catalint.retries': record.retries,
        'catalint.outcome': record.outcome,
      });
      if (record.outcome !== 'ok') span.setStatus({ code: SpanStatusCode.ERROR, message: record.outcome });
      return done;
    } finally {
      span.end();
    }
  });
}
