; Stays resident in DOSBox, and ends the next program after five seconds of timer ticks.
        org 100h
        mov ax, 3508h
        int 21h
        mov [old], bx
        mov [old + 2], es
        mov ax, 2508h
        mov dx, tick
        int 21h
        mov dx, end
        int 27h

tick:   pushf
        call far [cs:old]
        dec word [cs:left]
        jz .stop
        iret
.stop:  mov ax, 4C00h
        int 21h

left:   dw 91
old:    dd 0
end:
