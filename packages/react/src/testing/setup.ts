import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, expect, vi } from 'vitest';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

// React takes a stack for every element that it makes, and Vitest asks for a hundred frames.
Error.stackTraceLimit = 10;

let complaints;
beforeEach(() => {
  complaints = vi.spyOn(console, 'error');
});

afterEach(() => {
  cleanup();
  const { calls } = complaints.mock;
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  localStorage.clear();
  expect(calls).toEqual([]);
});
